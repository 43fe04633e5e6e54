package org.mortise.staging;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Brings a manifest of format 1 to the present format. */
final class FormatOne {
    private FormatOne() {}

    static void upgrade(JsonObject manifest) {
        JsonArray joins = manifest.remove("joins").getAsJsonArray();
        for (JsonElement element : joins) {
            JsonObject join = element.getAsJsonObject();
            join.addProperty("recipe", recipeOf(join.remove("ends").getAsJsonObject()));
        }
        manifest.add("artefacts", joins);
        manifest.add("patches", new JsonArray());
        for (JsonElement table : manifest.getAsJsonArray("tables")) {
            table.getAsJsonObject().add("history", new Gson().toJsonTree(History.NONE));
        }
        manifest.addProperty("format", Manifest.FORMAT);
    }

    /** Format 1 knew only joins on equal stored columns. */
    private static String recipeOf(JsonObject ends) {
        return IntStream.range(0, ends.getAsJsonArray("childColumns").size())
                .mapToObj(pair -> column(ends, "child", pair) + " EQUAL " + column(ends, "parent", pair))
                .sorted()
                .collect(Collectors.joining(" and ", "join ", ""));
    }

    private static String column(JsonObject ends, String end, int pair) {
        return ends.get(end).getAsString() + "#"
                + ends.getAsJsonArray(end + "Columns").get(pair).getAsInt();
    }
}
