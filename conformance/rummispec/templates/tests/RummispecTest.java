// Runs the cases of rummispec through Adapter.java, each as a test. There is nothing to change here.
// After a change of profile, write them again: rummispec export --json rummispec-cases.json

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.ByteArrayOutputStream;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class RummispecTest {
    Method answer;
    JsonObject file, engine, readings;

    @TestFactory
    Stream<DynamicTest> cases() throws Exception {
        Path top = Path.of("").toAbsolutePath();
        while (top != null && !Files.exists(top.resolve("rummispec-cases.json"))) top = top.getParent();
        assertNotNull(top, "rummispec-cases.json is not in this folder, or in one above it");
        file = JsonParser.parseString(Files.readString(top.resolve("rummispec-cases.json"))).getAsJsonObject();
        answer = compile(top.resolve("Adapter.java")).getDeclaredMethod("answer", JsonObject.class);
        answer.setAccessible(true);
        greet();
        var asked = items(file.get("cases")).stream().map(JsonElement::getAsJsonObject).filter(this::isAsked).toList();
        if (asked.isEmpty()) fail("The adapter offers none of these cases' operations. Use `rummispec run` for games and bots.");
        return asked.stream().map(exported -> DynamicTest.dynamicTest(exported.get("id").getAsString(), () -> check(exported)));
    }

    // The adapter is outside the build's folders. It is compiled into this test's, to share your engine's loader.
    Class<?> compile(Path adapter) throws Exception {
        var folder = Path.of(getClass().getProtectionDomain().getCodeSource().getLocation().toURI());
        var errors = new ByteArrayOutputStream();
        String[] words = {"-g", "-proc:none", "-encoding", "UTF-8", "-d", folder.toString(), adapter.toString()};
        assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, errors, words), errors::toString);
        var named = Pattern.compile("(?m)^package +([\\w.]+)").matcher(Files.readString(adapter));
        return Class.forName(named.find() ? named.group(1) + ".Adapter" : "Adapter");
    }

    void greet() throws Exception {
        var hello = JsonParser.parseString("{\"id\": 0, \"op\": \"hello\", \"protocol\": 1}").getAsJsonObject();
        hello.add("profile", file.getAsJsonObject("profile").get("name"));
        hello.add("rules", file.get("rules"));
        engine = (JsonObject) answer.invoke(null, hello);
        assertFalse(says(engine, "error"), engine::toString);
        readings = file.getAsJsonObject("rules").deepCopy();
        if (!says(engine, "readings")) return;
        for (var named : engine.getAsJsonObject("readings").entrySet()) {
            var allowed = items(file.getAsJsonObject("readings").get(named.getKey()));
            if (allowed.contains(named.getValue())) readings.add(named.getKey(), named.getValue());
        }
    }

    boolean isAsked(JsonObject exported) {
        if (!items(engine.get("ops")).contains(exported.get("op")) || applying(exported).isEmpty()) return false;
        if (says(exported, "forged") && says(engine, "moves_only")) return false;
        if (exported.getAsJsonObject("request").has("claim") && !says(engine, "claims")) return false;
        return !exported.has("seats") || !says(engine, "seats") || items(engine.get("seats")).contains(exported.get("seats"));
    }

    List<JsonObject> applying(JsonObject exported) {
        return items(exported.get("right")).stream().map(JsonElement::getAsJsonObject)
                .filter(entry -> readings.entrySet().containsAll(entry.getAsJsonObject("readings").entrySet()))
                .toList();
    }

    void check(JsonObject exported) throws Exception {
        var reply = (JsonObject) answer.invoke(null, exported.get("request"));
        if (says(reply, "error")) fail(explain(exported, reply));
        assumeFalse(says(reply, "unsupported"), reply::toString);
        if (exported.get("area").getAsString().equals("values")) {
            assumeTrue(says(reply, "valid") && says(reply, "value"), "no value");
        }
        boolean isRight = applying(exported).stream().anyMatch(entry -> agrees(entry, reply, entry.get("reply"), ""));
        if (!isRight) fail(explain(exported, reply));
    }

    // Whether the engine's value agrees with the entry's reply at this JSON Pointer.
    static boolean agrees(JsonObject entry, JsonElement given, JsonElement right, String at) {
        var pointer = new JsonPrimitive(at);
        if (given == null || given.isJsonNull()) return right.isJsonNull() || items(entry.get("optional")).contains(pointer);
        if (right instanceof JsonObject fields) {
            return given instanceof JsonObject own && fields.keySet().stream()
                    .allMatch(key -> agrees(entry, own.get(key), fields.get(key), at + "/" + key));
        }
        if (right instanceof JsonPrimitive tile && tile.isString()) {
            return given.isJsonPrimitive() && given.getAsString().matches(tile.getAsString() + "[ab]?");
        }
        if (!(right instanceof JsonArray list)) return right.equals(given);
        if (!given.isJsonArray()) return false;
        var left = items(given);
        for (int index = 0; index < list.size(); index++) {
            int found = 0;
            while (found < left.size() && !agrees(entry, left.get(found), list.get(index), at + "/" + index)) found++;
            if (found == left.size() || (found > 0 && !items(entry.get("any_order")).contains(pointer))) return false;
            left.remove(found);
        }
        return left.isEmpty();
    }

    String explain(JsonObject exported, JsonObject reply) {
        var clause = exported.getAsJsonArray("rules").get(0).getAsString();
        var lines = new ArrayList<>(List.of(exported.get("id").getAsString()));
        lines.add("Clause " + clause + ": " + file.getAsJsonObject("clauses").get(clause).getAsString());
        items(exported.get("position")).forEach(line -> lines.add(line.getAsString()));
        applying(exported).forEach(entry -> lines.add("right: " + entry.get("reply")));
        lines.add("yours: " + reply);
        items(exported.get("right")).stream().map(JsonElement::getAsJsonObject)
                .filter(entry -> agrees(entry, reply, entry.get("reply"), "")).limit(1)
                .forEach(entry -> lines.add("This one answer is right under the readings " + entry.get("readings") + ".\n"
                        + "If your engine always follows those, name them in hello's readings. `rummispec run` can tell you."));
        return String.join("\n", lines);
    }

    // Whether the field is there, and neither null nor false.
    static boolean says(JsonObject object, String field) {
        var value = object.get(field);
        return value != null && !value.isJsonNull() && !value.equals(new JsonPrimitive(false));
    }

    static List<JsonElement> items(JsonElement list) {
        var items = new ArrayList<JsonElement>();
        if (list != null) list.getAsJsonArray().forEach(items::add);
        return items;
    }
}
