//! Translated code must mean what it does in Java.

use crate::support::{Table, classic};

/// Runs `body`, in which `say(x)` prints a value and a space.
#[track_caller]
fn prints(declarations: &str, body: &str, expected: &str) {
    let code = format!(
        r#"{declarations}
        void say(Object o) {{ world.write(o + " "); }}
        void parseCommand(Player p, String verb, String args) {{ {body} end(); }}"#
    );
    let mut table = Table::solo(&classic(&code));
    let reply = table.reply("go");
    assert_eq!((table.faults().as_str(), reply.as_str()), ("", expected), "{body}");
}

#[test]
fn expressions() {
    for (expression, expected) in [
        ("1 + 2 * 3 - 4 / 2", "5"),
        ("-7 / 2 + \"|\" + -7 % 2", "-3|-1"),
        ("2147483647 + 1", "-2147483648"),
        ("2147483647L + 1", "2147483648"),
        ("-1L >>> 60", "15"),
        ("Math.abs(-2147483648)", "-2147483648"),
        ("010 + 0x10", "24"),
        ("1 << 2 + 1", "8"),
        ("-8 >>> 28", "15"),
        ("~5 & 0xF | 1 ^ 3", "10"),
        ("1 + 2 + \"x\" + 1 + 2", "3x12"),
        ("\"\" + null + true + 'c'", "nulltruec"),
        ("'a' + 1", "98"),
        ("(char) ('a' + 1)", "b"),
        ("7 / 2.0", "3.5"),
        ("1e7 + \" \" + 100.0 + \" \" + 1.0 / 0", "1.0E7 100.0 Infinity"),
        ("(int) -3.7", "-3"),
        ("1 < 2 == true ? \"yes\" : \"no\"", "yes"),
        ("false && null.x || !false", "true"),
        ("p instanceof Mobile && !(null instanceof Item)", "true"),
        ("((Mobile) p).getRoom() == world.getRoom(\"here\")", "true"),
        ("\"a\\tb\\101\\u00f1\\\"\".length()", "6"),
        ("\"ÁRBOL\".equalsIgnoreCase(\"árbol\")", "true"),
        ("\"añade\".substring(2, 4) + \"añade\".indexOf('d') + \"añade\".charAt(1)", "ad3ñ"),
        ("java.lang.Math.max(2, 1.5)", "2.0"),
        ("Integer.valueOf(\"12\").intValue() + Mobile.IDLE", "13"),
        ("nothing == void", "true"),
        ("new int[][] { {1}, {2, 3} }[1].length", "2"),
        ("item(\"pebble\").getID() + \" \" + world.getItem(0).getTitle()", "30000000 pebble"),
    ] {
        prints("", &format!("say({expression});"), expected);
    }
}

#[test]
fn variables_are_typed_scoped_and_updated_in_place() {
    prints(
        "",
        "int i = 3.7, j; boolean b; String s; double d = 1; say(i); say(j); say(b); say(s); say(d);",
        "3 0 false null 1.0",
    );
    prints(
        "",
        "int i = 1; say(i++ + ++i); i *= 2; say(i); String s = \"a\"; s += i; say(s);",
        "4 6 a6",
    );
    prints("", "{ int a = 1; } { String a = \"x\"; loose = a; } say(loose);", "x");
    prints(
        "",
        "int[] a = new int[2]; int i = 0; int[] b = a; b[i++] += 5; say(a); say(i);",
        "[5, 0] 1",
    );
    prints("", "int debug = 1, fn = 2, año$ = 3; say(debug + fn + año$);", "6");
}

#[test]
fn functions_share_the_scripts_variables_and_overload_by_type() {
    prints(
        "int n = 1; void bump() { n++; } void shadow() { int n = 50; super.m = n; }",
        "bump(); shadow(); say(n); say(m);",
        "2 50",
    );
    prints(
        "String f(int x) { return \"int\"; } String f(String x) { return \"text\"; }",
        "say(f(1)); say(f(\"\"));",
        "int text",
    );
    prints("int f() { return 1; } int f() { return 2; }", "say(f());", "2");
    prints("half(double x) { return x / 2; }", "say(half(3));", "1.5");
    prints("int fib(int n) { return n < 2 ? n : fib(n - 1) + fib(n - 2); }", "say(fib(10));", "55");
    prints("void stop() { say(1); end(); }", "stop(); say(2);", "1");
}

#[test]
fn loops_and_switches() {
    prints(
        "",
        "for (int i = 0, j = 9; i < 4; i++, j--) { if (i == 1) continue; say(i + j * 10); }",
        "90 72 63",
    );
    prints(
        "",
        "int i = 5; do say(i); while (i < 0); while (true) if (++i > 6) break; say(i);",
        "5 7",
    );
    prints(
        "",
        "for (String s : new String[] {\"a\", \"b\"}) say(s); for (Item i : p.getInventory()) say(i.getTitle());",
        "a b pebble",
    );
    prints(
        "",
        "for (int i = 0; i < 4; i++) { switch (i) { case 0: say(\"a\"); case 1: say(\"b\"); break; default: say(\"d\"); case 2: continue; } say(\".\"); }",
        "a b . b . d",
    );
    prints("", "switch (\"x\") { case \"y\": say(1); } say(2);", "2");
    prints("", "if (false) if (true) say(1); else say(2); say(3);", "3");
}

#[test]
fn exceptions_are_caught_by_class() {
    prints(
        "",
        "try { Integer.parseInt(\"x\"); } catch (NullPointerException e) { say(1); } catch (NumberFormatException e) { say(2); }",
        "2",
    );
    prints(
        "void f() { throw new NumberFormatException(\"m\"); }",
        "try { try { f(); } catch (ArithmeticException e) { say(1); } } catch (Exception e) { say(e.getMessage()); }",
        "m",
    );
    prints("", "try { say(1 / 0); } catch (ArithmeticException e) { say(\"zero\"); }", "zero");
    prints(
        "",
        "try { Room r = (Room) p; } catch (ClassCastException e) { say(\"cast\"); }",
        "cast",
    );
}

#[test]
fn properties_are_strings_whose_names_ignore_case() {
    prints(
        "",
        "set(p, \"Age\", \"12\"); say(get(p, \"age\") + 1); say(p.getPropertyValueAsString(\"AGE\") + 1); say(get(p, \"none\"));",
        "13 121 null",
    );
    prints(
        "",
        "p.setProperty(\"x\", \"YES\", 7); say(p.getPropertyValueAsBoolean(\"x\")); say(p.getPropertyValueAsInteger(\"x\")); set(p, \"x\", 1); say(getTime(p, \"x\"));",
        "true 0 7",
    );
    prints(
        "",
        "set(p, \"likes\", item(\"pebble\"), 3); say(p.getRelationshipPropertyValueAsInteger(item(\"pebble\"), \"likes\"));",
        "3",
    );
}

#[test]
fn operands_are_worked_out_in_order_around_an_assignment() {
    let pair = r#"int g = 1; int bump() { return ++g; } String pair(a, b) { return a + "," + b; }"#;
    for (body, expected) in [
        ("int i = 1; say(i + (i = 5) + i);", "11"),
        ("int i = 1; say(pair(i++, i));", "1,2"),
        ("int i = 0; say(pair(bump(), i = g) + g);", "2,22"),
        ("say(pair(g, bump()) + g);", "1,22"),
        ("int i = 0; say(false && i++ == 0 || (i += 10) > 0); say(i);", "true 10"),
        ("int i = 0; say(i == 0 ? i++ : i--); say(i);", "0 1"),
    ] {
        prints(pair, body, expected);
    }
}

#[test]
fn a_function_of_only_calls_and_tests_takes_one_branch() {
    let sort = r#"void sort(n, word) {
        if (n < 0) say("below"); else if (n == 0) { say(word); say(n); } else if (n > 9) end();
        say("done");
    }"#;
    prints(sort, r#"sort(-1, "a"); sort(0, "b"); sort(5, "c");"#, "below done b 0 done done");
    prints(sort, r#"say("first"); sort(10, "a"); say("never");"#, "first");
}
