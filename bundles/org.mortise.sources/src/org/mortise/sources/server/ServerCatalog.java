package org.mortise.sources.server;

import java.util.List;
import java.util.Optional;
import org.mortise.model.DataType;

/** What a database declares, over one connection. */
public interface ServerCatalog extends AutoCloseable {
    /** The tables and views of its users, in the order of their names. */
    List<Relation> relations();

    /** The table or view that a schema would mean by this text. */
    Relation find(String written);

    Shape shapeOf(Relation relation);

    /** A query has no keys. */
    List<Shape.Member> columnsOf(String query);

    @Override
    void close();

    /**
     * @param namespace its schema or keyspace; empty where the database has none
     * @param written its name after {@code table} in a schema
     */
    record Relation(String namespace, String name, String written, boolean view) {}

    /** Columns are named as in the database. */
    record Shape(List<Member> columns, List<String> key, List<ForeignKey> foreignKeys) {
        /**
         * @param nullWord a value that stands for none, such as 0000-00-00
         * @param remark why the type is not the declared one, as a phrase to follow the column's name
         */
        public record Member(String name, DataType type, Optional<String> nullWord, Optional<String> remark) {
            public static Member of(String name, DataType type) {
                return new Member(name, type, Optional.empty(), Optional.empty());
            }
        }

        public record ForeignKey(List<String> columns, String namespace, String parent, List<String> parentColumns) {}
    }
}
