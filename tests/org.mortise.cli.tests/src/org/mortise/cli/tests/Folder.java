package org.mortise.cli.tests;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** A folder in which a test edits files and runs commands. */
record Folder(Path path) {
    static final String CUSTOMERS_JOIN = "join orders(customer_id) -> customers(id)\n";

    /** A project that is written by hand, and neither saved nor loaded. */
    Folder withShop() {
        write("data/customers.csv", "id,name,country\n1,Oak & Co,DE\n2,Elm Ltd,FR\n3,Ash AB,SE\n");
        write(
                "data/orders.csv",
                "id,customer_id,amount\n10,1,5.50\n11,1,4.50\n11,1,4.50\n12,2,7.25\n13,9,1.00\n14,,2.00\n");
        return write("shop.schema", """
                schema shop
                source files folder 'data'
                table customers from files csv 'customers.csv' { id long key, name text, country text }
                table orders from files csv 'orders.csv' { id long key, customer_id long, amount decimal(9,2) measure }
                """ + CUSTOMERS_JOIN);
    }

    Folder loaded() {
        run("load").succeeded();
        return this;
    }

    String[] arguments(String... command) {
        return Stream.concat(Stream.of("-C", path.toString()), Stream.of(command))
                .toArray(String[]::new);
    }

    Run run(String... command) {
        return Run.of(arguments(command));
    }

    /** The lines of an answer as CSV, without the header. */
    List<String> rows(String query) {
        return run("query", "--format", "csv", query).lines().stream().skip(1).toList();
    }

    /** The number and name of each version. */
    List<String> versions(String... options) {
        return csv("versions", options).stream()
                .map(line -> line.split(",")[0] + " " + line.split(",")[1])
                .toList();
    }

    /** The number and state of each draft revision. */
    List<String> drafts() {
        return csv("versions", "--drafts").stream()
                .map(line -> line.split(",")[0] + " " + line.split(",")[5])
                .toList();
    }

    List<String> changes(String... operands) {
        return csv("compare", operands);
    }

    private List<String> csv(String command, String... more) {
        String[] words = Stream.concat(Stream.of(command, "--format", "csv"), Stream.of(more))
                .toArray(String[]::new);
        return run(words).lines().stream().skip(1).toList();
    }

    /** A second working copy of the shop, in a folder within this one. */
    Folder secondCopy() {
        try {
            Path elsewhere = Files.createDirectory(path.resolve("second"));
            Files.createSymbolicLink(elsewhere.resolve(".mortise"), path.resolve(".mortise"));
            return new Folder(elsewhere).withShop();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    Folder write(String name, String text) {
        try {
            Files.createDirectories(path.resolve(name).getParent());
            Files.writeString(path.resolve(name), text);
            return this;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    String read(String name) {
        try {
            return Files.readString(path.resolve(name));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    Folder edit(String name, String old, String replacement) {
        String text = read(name);
        if (!text.contains(old)) {
            throw new IllegalArgumentException(name + " lacks " + old);
        }
        return write(name, text.replace(old, replacement));
    }
}
