package org.mortise.sources.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import org.apache.arrow.memory.RootAllocator;
import org.apache.arrow.vector.VectorSchemaRoot;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.common.type.Date;
import org.apache.hadoop.hive.common.type.Timestamp;
import org.apache.hadoop.hive.serde2.SerDeException;
import org.apache.hadoop.hive.serde2.columnar.LazyBinaryColumnarSerDe;
import org.apache.hadoop.hive.serde2.io.DateWritableV2;
import org.apache.hadoop.hive.serde2.io.HiveDecimalWritable;
import org.apache.hadoop.hive.serde2.io.TimestampWritableV2;
import org.apache.hadoop.hive.serde2.objectinspector.StandardStructObjectInspector;
import org.apache.hadoop.hive.serde2.objectinspector.StructField;
import org.apache.hadoop.hive.serde2.objectinspector.StructObjectInspector;
import org.apache.hadoop.io.BooleanWritable;
import org.apache.hadoop.io.DoubleWritable;
import org.apache.hadoop.io.IntWritable;
import org.apache.hadoop.io.LongWritable;
import org.apache.hadoop.io.MapWritable;
import org.apache.hadoop.io.NullWritable;
import org.apache.hadoop.io.SequenceFile.CompressionType;
import org.apache.hadoop.io.Text;
import org.apache.hadoop.io.Writable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mortise.model.Cancellation;
import org.mortise.model.DataType;
import org.mortise.model.schema.Table;
import org.mortise.sources.SourceContext;
import org.mortise.sources.SourcePart;
import org.mortise.sources.Sources;
import org.mortise.sources.TableReader;
import org.mortise.staging.ArrowTypes;
import org.mortise.testing.files.AvroFiles;
import org.mortise.testing.files.HadoopFiles;
import org.mortise.testing.files.SampleFormat;

/** The types of Parquet, Avro and Hadoop's files, and how their values fit the columns that users declare. */
class TypedFilesTest extends FolderFixture {
    private Path parquet(String query) throws IOException {
        Path file = folder.resolve("t.parquet");
        SampleFormat.writeParquet(file, query, "compression snappy");
        return file;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            200::utinyint ~ int ~ 200
            4294967295::uinteger ~ long ~ 4294967295
            18446744073709551615::ubigint ~ decimal(20,0) ~ 18446744073709551615
            1.1::float ~ double ~ 1.1
            -1.25::decimal(4,2) ~ decimal(4,2) ~ -1.25
            -123456789012345678901234567.891::decimal(38,3) ~ decimal(38,3) ~ -123456789012345678901234567.891
            date '0001-01-01' ~ date ~ 0001-01-01
            time '23:59:59.999999' ~ time ~ 23:59:59.999999
            timestamp '1969-12-31 23:59:59.5' ~ timestamp ~ 1969-12-31T23:59:59.500
            timestamptz '2024-01-01 01:00:00+02' ~ timestamptz ~ 2023-12-31T23:00:00Z
            timestamp_ns '2024-01-01 00:00:00.000001' ~ timestamp ~ 2024-01-01T00:00:00.000001
            timestamp_ns '2024-01-01 00:00:00.000000001' ~ text ~ 2024-01-01T00:00:00.000000001
            uuid '123e4567-e89b-12d3-a456-426614174000' ~ text ~ 123e4567-e89b-12d3-a456-426614174000
            unhex('ff00') ~ binary ~ ff00
            [[1, null], [], null] ~ json ~ [[1,null],[],null]
            {'a': 1.50, 'b': {'c': date '2024-01-02', 'd': 'x"'}} ~ json ~ {"a":1.50,"b":{"c":"2024-01-02","d":"x\\""}}
            map {1: [true], 2: null} ~ json ~ {"1":[true],"2":null}
            """)
    void parquetGivesItsOwnTypes(String value, String type, String read) throws IOException {
        Detected detected = Detected.file(parquet("select " + value + " as v union all select null"));
        assertThat(DataType.of(detected.table("t").getColumns().getFirst())).hasToString(type);
        assertThat(detected.lines()).containsExactly(read, "null");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            2.0::double ~ int ~ 2
            0.1::double ~ decimal(5,2) ~ 0.10
            7 ~ decimal(3,2) ~ 7.00
            1.50 ~ text ~ 1.50
            1.5 ~ decimal(9,2) (decimal ',') ~ 1.50
            '1,5' ~ decimal(9,2) (decimal ',') ~ 1.50
            'n/a' ~ int (null 'n/a') ~ null
            encode('é') ~ text ~ é
            date '2024-01-02' ~ timestamp ~ 2024-01-02T00:00
            timestamp '2024-01-02' ~ date ~ 2024-01-02
            """)
    void aValueGoesIntoAnyTypeThatHoldsItExactly(String value, String type, String read) throws IOException {
        parquet("select " + value + " as v");
        assertThat(lines("parquet 't.parquet' { v " + type + " }")).containsExactly(read);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            2.75::double ~ int ~ has too many decimals
            1.005 ~ decimal(12,2) ~ has too many decimals
            3000000000 ~ int ~ is too large
            100 ~ decimal(4,2) ~ is too large
            9007199254740993 ~ double ~ has more digits than a double holds
            'nan'::double ~ decimal(9,2) ~ is not a number
            2 ~ boolean ~ is not a boolean
            unhex('ff') ~ text ~ is not valid UTF-8
            timestamp '2024-01-02 10:00:00' ~ date ~ has a time of day
            timestamptz '2024-01-02 10:00:00+00' ~ timestamp ~ has an offset
            timestamp_ns '2024-01-01 00:00:00.000000001' ~ timestamp ~ is finer than a microsecond
            [1] ~ int ~ is not a number
            """)
    void anyOtherValueIsABadRow(String value, String type, String reason) throws IOException {
        parquet("select null as v union all select " + value);
        assertThatThrownBy(() -> lines("parquet 't.parquet' { v " + type + " }"))
                .hasMessageStartingWith("t.parquet:2: column v: ")
                .hasMessageContaining(reason);
    }

    @Test
    void thePartsOfOneRowGroupMayBeReadInAnyOrder() throws IOException {
        parquet("select range as id, [range] as list from range(300)");
        Table table = Tables.from("parquet 't.parquet' { id long, list json }");
        try (TableReader reader = Sources.open(table, new SourceContext(folder, Cancellation.NEVER, 1000));
                RootAllocator allocator = new RootAllocator();
                VectorSchemaRoot batch = VectorSchemaRoot.create(
                        new org.apache.arrow.vector.types.pojo.Schema(List.of(
                                ArrowTypes.field("id", DataType.LONG), ArrowTypes.field("list", DataType.JSON))),
                        allocator)) {
            SourcePart first = reader.next().orElseThrow();
            reader.next().orElseThrow().readInto(batch);
            String later = batch.getVector(1).getObject(0).toString();
            first.readInto(batch);
            assertThat(batch.getVector(0).getObject(0)).isEqualTo(0L);
            assertThat(later).isEqualTo("[" + batch.getRowCount() + "]");
        }
    }

    @Test
    void aFolderOfPartsIsOneTable() throws IOException {
        write("sales/_SUCCESS", "");
        SampleFormat.writeParquet(folder.resolve("sales/part-0.parquet"), "select 1 as id", "compression zstd");
        SampleFormat.writeParquet(folder.resolve("sales/part-1.parquet"), "select 2 as id", "compression zstd");
        Detected detected = Detected.in(folder);
        assertThat(detected.text()).contains("table sales from files parquet 'sales/*.parquet'");
        assertThat(detected.lines()).containsExactly("1", "2");
    }

    @Test
    void avroGivesItsOwnTypes() throws IOException {
        AvroFiles.write(folder.resolve("t.avro"), """
                {"type": "record", "name": "node", "fields": [
                  {"name": "at", "type": {"type": "long", "logicalType": "timestamp-micros"}},
                  {"name": "clock", "type": {"type": "int", "logicalType": "time-millis"}},
                  {"name": "kind", "type": {"type": "enum", "name": "k", "symbols": ["A", "B"]}},
                  {"name": "either", "type": ["null", "int", "string"]},
                  {"name": "tags", "type": {"type": "map", "values": {"type": "array", "items": "float"}}},
                  {"name": "next", "type": ["null", "node"]}]}""", """
                {"at": -1, "clock": 1500, "kind": "B", "either": {"string": "7"}, "tags": {"a": [1.1, 2]}, "next":
                  {"node": {"at": 0, "clock": 0, "kind": "A", "either": {"int": 7}, "tags": {}, "next": null}}}""");
        Detected detected = Detected.in(folder);
        assertThat(detected.columns("t"))
                .isEqualTo("at timestamptz, clock time, kind text, either json, tags json, next json");
        assertThat(detected.rows("t").getFirst())
                .containsExactly("1969-12-31T23:59:59.999999Z", "00:00:01.500", "B", "\"7\"", "{\"a\":[1.1,2.0]}", """
                {"at":"1970-01-01T00:00:00Z","clock":"00:00:00","kind":"A","either":7,"tags":{},"next":null}""");
        assertThat(lines("avro 't.avro' { kind text, again text from 'kind' }")).containsExactly("B|B");
    }

    private Path sequence(Writable key, Writable value) throws IOException {
        HadoopFiles.writeSequence(folder.resolve("t.seq"), CompressionType.NONE, null, List.of(Map.entry(key, value)));
        return folder.resolve("t.seq");
    }

    @Test
    void aSequenceFileHasAKeyAndAValue() throws IOException {
        Detected pairs = Detected.file(sequence(new LongWritable(Long.MIN_VALUE), new Text("a,b")));
        assertThat(pairs.columns("t")).isEqualTo("key long key, value text");
        assertThat(pairs.lines()).containsExactly(Long.MIN_VALUE + "|a,b");
        assertThat(lines("sequence 't.seq' (delimiter ',') { x text, y text }")).containsExactly("a|b");
        assertThat(Detected.file(sequence(NullWritable.get(), new DoubleWritable(0.5)))
                        .lines())
                .containsExactly("0.5");
        assertThatThrownBy(() -> Detected.file(sequence(new Text(), new MapWritable())))
                .hasMessageContaining("MapWritable");
    }

    @Test
    void hivesBinaryCellsAreReadByTheDeclaredTypes() throws IOException, SerDeException {
        String types = "bigint,int,string,string,decimal(9,2),date,timestamp,double,boolean,int";
        Properties properties = new Properties();
        properties.setProperty("columns", "a,b,c,d,e,f,g,h,i,j");
        properties.setProperty("columns.types", types);
        LazyBinaryColumnarSerDe hive = new LazyBinaryColumnarSerDe();
        hive.initialize(new Configuration(false), properties, null);
        List<? extends StructField> columns =
                ((StructObjectInspector) hive.getObjectInspector()).getAllStructFieldRefs();
        // Hive's own inspectors of rows reach into the JDK.
        StructObjectInspector lists = new StandardStructObjectInspector() {
            @Override
            public List<? extends StructField> getAllStructFieldRefs() {
                return columns;
            }

            @Override
            public List<Object> getStructFieldsDataAsList(Object values) {
                return new ArrayList<>((List<?>) values);
            }
        };
        Writable row = hive.serialize(
                Arrays.asList(
                        new LongWritable(Long.MAX_VALUE),
                        new IntWritable(49),
                        new Text("é"),
                        new Text(),
                        new HiveDecimalWritable("-12.50"),
                        new DateWritableV2(Date.valueOf("1950-01-02")),
                        new TimestampWritableV2(Timestamp.valueOf("2040-01-02 03:04:05.678")),
                        new org.apache.hadoop.hive.serde2.io.DoubleWritable(0.25),
                        new BooleanWritable(true),
                        null),
                lists);
        HadoopFiles.writeColumnar(folder.resolve("t.rc"), 10, null, List.of(row));

        Detected detected = Detected.in(folder);
        assertThat(detected.text()).contains("rcfile 't.rc' (encoding 'binary')", "column10 binary");
        assertThat(detected.notes()).contains("give each column the type that it has in Hive");
        assertThat(lines("rcfile 't.rc' (encoding 'binary') { a long, b int, c text, d text,"
                        + " e decimal(9,2), f date, g timestamp, h double, i boolean, j int }"))
                .containsExactly(Long.MAX_VALUE + "|49|é||-12.50|1950-01-02|2040-01-02T03:04:05.678|0.25|true|null");
        assertThatThrownBy(() -> lines("rcfile 't.rc' (encoding 'binary') { column8 long }"))
                .hasMessageContaining("is not how Hive stores a long");
    }
}
