//! Faults in statements and expressions.

crate::diagnostic::catalogue! {
    wrong_type(given, wanted) { "Das ist ein `{given}`, aber hier wird ein `{wanted}` gebraucht.", "This is of type `{given}`, but `{wanted}` is needed here." }
    lossy_conversion(given, wanted) {
        "Ein `{given}` passt nicht immer in ein `{wanted}`.", "A value of type `{given}` does not always fit into `{wanted}`.";
        help "Wenn dabei etwas abgeschnitten werden darf, schreibe `({wanted})` vor den ganzen Ausdruck.", "If something may be cut off, write `({wanted})` in front of the whole expression."
    }
    needs_conversion(given, wanted, function) {
        "Das ist ein `{given}`, aber hier wird ein `{wanted}` gebraucht.", "This is of type `{given}`, but `{wanted}` is needed here.";
        help "`{function}(…)` wandelt es um.", "`{function}(…)` converts it."
    }
    needs_cast(given, wanted) {
        "Nicht jedes `{given}` ist ein `{wanted}`.", "Not every `{given}` is a `{wanted}`.";
        help "Wenn du sicher bist, dass dieses eines ist, schreibe `({wanted})` davor.", "If you are sure that this one is, write `({wanted})` in front of it."
    }
    text_for_char() {
        "Das ist ein `String`, aber hier wird ein `char` gebraucht.", "This is a `String`, but a `char` is needed here.";
        help "Ein einzelnes Zeichen steht in einfachen Anführungszeichen.", "A single character stands in single quotes."
    }
    impossible_cast(given, wanted) { "Aus einem `{given}` kann kein `{wanted}` werden.", "A value of type `{given}` cannot become one of type `{wanted}`." }
    cast_is_no_conversion(given, wanted, function) {
        "`({wanted})` macht aus einem `{given}` kein `{wanted}`.", "`({wanted})` does not turn `{given}` into `{wanted}`.";
        help "Nimm `{function}(…)`.", "Use `{function}(…)`."
    }
    gives_no_value(name) {
        "`{name}()` liefert keinen Wert, aber hier wird einer gebraucht.", "`{name}()` gives no value, but one is needed here.";
        help "Eine Methode mit `void` steht als eigene Anweisung.", "A `void` method stands as a statement of its own."
    }
    not_a_condition(given) {
        "Das ist ein `{given}`, aber hier muss eine Bedingung stehen.", "This is of type `{given}`, but a condition has to stand here.";
        help "Eine Bedingung ist `true` oder `false`, etwa `vornFrei()` oder `n > 0`.", "A condition is `true` or `false`, such as `vornFrei()` or `n > 0`."
    }
    assignment_as_condition() {
        "Verglichen wird mit `==`.", "Comparing takes `==`.";
        help "Ein einzelnes `=` gibt einer Variablen einen neuen Wert.", "A single `=` gives a variable a new value."
    }
    condition_assigns() {
        "Diese Bedingung vergleicht nicht, sondern ändert die Variable.", "This condition does not compare: it changes the variable.";
        help "Verglichen wird mit `==`.", "Comparing takes `==`."
    }
    comparison_as_statement() {
        "`==` vergleicht nur und ändert nichts.", "`==` only compares, and changes nothing.";
        help "Einen neuen Wert gibst du mit einem einzelnen `=`.", "A single `=` gives a new value."
    }
    not_a_statement() {
        "Das ist nur ein Wert und keine Anweisung.", "This is only a value, not a statement.";
        help "Speichere ihn mit `=` in einer Variablen, oder lösche ihn.", "Store it in a variable with `=`, or delete it."
    }
    sensor_dropped(name) {
        "Die Antwort von `{name}()` wird nicht benutzt.", "The answer of `{name}()` is not used.";
        help "Frage in einer Bedingung: `if ({name}()) {{ … }}`", "Ask in a condition: `if ({name}()) {{ … }}`"
    }
    strings_compared(symbol) {
        "`{symbol}` vergleicht bei Texten nicht den Inhalt.", "`{symbol}` does not compare what two strings say.";
        help "Nimm `equals`.", "Use `equals`."
    }
    strings_ordered(symbol) {
        "Texte lassen sich nicht mit `{symbol}` vergleichen.", "Strings cannot be compared with `{symbol}`.";
        help "Schreibe `a.compareTo(b) {symbol} 0`.", "Write `a.compareTo(b) {symbol} 0`."
    }
    char_compared_with_text() {
        "Hier wird ein einzelnes Zeichen (`char`) mit einem Text (`String`) verglichen.", "This compares a single character (`char`) with a text (`String`).";
        help "Ein Zeichen steht in einfachen Anführungszeichen: `text.charAt(0) == 'a'`. Texte vergleichst du mit `text.equals(\"a\")`.",
            "A character stands in single quotes: `text.charAt(0) == 'a'`. Texts are compared with `text.equals(\"a\")`."
    }
    chained_comparison() {
        "Vergleiche lassen sich nicht aneinanderhängen.", "Comparisons cannot be chained.";
        help "Verbinde zwei ganze Vergleiche mit `&&`: `a < b && b < c`", "Join two whole comparisons with `&&`: `a < b && b < c`"
    }
    not_comparable(first, second) { "Ein `{first}` lässt sich nicht mit einem `{second}` vergleichen.", "`{first}` and `{second}` cannot be compared." }
    wrong_operand(symbol, given) { "`{symbol}` geht nicht mit einem `{given}`.", "`{symbol}` does not work on `{given}`." }
    wrong_operands(symbol, first, second) { "`{symbol}` geht nicht mit `{first}` und `{second}`.", "`{symbol}` does not work on `{first}` and `{second}`." }
    not_a_variable() {
        "Nur eine Variable kann einen neuen Wert bekommen.", "Only a variable can get a new value.";
        help "Die Variable steht links vom `=`, der Wert rechts.", "The variable stands left of the `=`, the value on the right."
    }
    final_field_assigned(name) {
        "`{name}` ist `final` und behält seinen Wert.", "`{name}` is `final` and keeps its value.";
        help "Wenn es sich ändern soll, darf es nicht `final` sein.", "If it is to change, it must not be `final`."
    }
    length_is_fixed() {
        "Die Länge eines Arrays lässt sich nicht ändern.", "The length of an array cannot be changed.";
        help "Erzeuge mit `new` ein neues.", "Make a new one with `new`."
    }
    captured_is_assigned(name) {
        "Ein Lambda oder eine innere Klasse darf die lokale Variable `{name}` nur lesen.", "A lambda or an inner class may only read the local variable `{name}`.";
        help "Lege `{name}` außerhalb der Methode an.", "Declare `{name}` outside the method."
    }
    var_needs_value(name) {
        "`var` kann den Typ von `{name}` hier nicht erkennen.", "`var` cannot tell the type of `{name}` here.";
        help "Schreibe den Typ aus.", "Write the type out."
    }
    not_an_array(given) { "Eckige Klammern gehen nur bei einem Array, und das ist ein `{given}`.", "Square brackets only work on an array, and this is of type `{given}`." }
    values_without_array() {
        "Eine Liste in `{{ … }}` passt nur dort, wo ein Array angelegt wird.", "A list in `{{ … }}` only fits where an array is declared.";
        help "Etwa `int[] a = {{1, 2}};` oder `a = new int[] {{1, 2}};`", "Such as `int[] a = {{1, 2}};` or `a = new int[] {{1, 2}};`"
    }
    generic_array(ty) {
        "Ein Array vom Typ `{ty}` kann Java nicht erzeugen.", "Java cannot make an array of type `{ty}`.";
        help "Nimm eine `ArrayList`, oder erzeuge das Array ohne Typparameter und wandle es um.", "Use an `ArrayList`, or make the array without type parameters and cast it."
    }
    type_variable_at_run_time(name) { "Wofür `{name}` steht, ist beim Ausführen nicht mehr bekannt.", "What `{name}` stands for is no longer known when the program runs." }
    instanceof_primitive(ty) { "`instanceof` geht nur mit Objekten, nicht mit `{ty}`.", "`instanceof` only works on objects, not on `{ty}`." }
    never_an_instance(given, wanted) { "Ein `{given}` kann nie ein `{wanted}` sein.", "No `{given}` can ever be a `{wanted}`." }
    takes_no_arguments(name) {
        "In die Klammern von `{name}()` gehört nichts.", "Nothing belongs into the brackets of `{name}()`.";
        help "Lass sie leer. Zum Wiederholen gibt es Schleifen.", "Leave them empty. To repeat something, use a loop."
    }
    constructor_takes_nothing(class) {
        "`{class}` hat nur einen Konstruktor ohne Parameter.", "`{class}` only has a constructor without parameters.";
        help "Konstruktoren werden nicht vererbt. Schreibe in `{class}` einen mit diesen Parametern.", "Constructors are not inherited. Write one with these parameters in `{class}`."
    }
    argument_count(method, wanted, given) {
        "Die Zahl der Werte für `{method}` muss {wanted} sein, nicht {given}.", "The number of values for `{method}` has to be {wanted}, not {given}."
    }
    no_overload_fits(name, given, offered) {
        "`{name}({given})` gibt es nicht.", "There is no `{name}({given})`.";
        help "Es gibt {offered}.", "There is {offered}."
    }
    ambiguous_call(first, second) {
        "Hier passen `{first}` und `{second}` gleich gut.", "`{first}` and `{second}` fit equally well here.";
        help "Wandle einen der Werte in den gemeinten Typ um.", "Cast one of the values to the type that you mean."
    }
    ambiguous_reference(class, name) {
        "`{class}::{name}` kann hier `{class}.{name}(x)` oder `x.{name}()` bedeuten.", "`{class}::{name}` can mean `{class}.{name}(x)` or `x.{name}()` here.";
        help "Schreibe aus, was du meinst, etwa `x -> x.{name}()`.", "Write out what you mean, such as `x -> x.{name}()`."
    }
    keyword_with_parentheses(keyword) {
        "Vor einem Punkt steht `{keyword}` ohne Klammern.", "In front of a dot, `{keyword}` has no parentheses.";
        help "Schreibe `{keyword}.` und dann den Namen. `{keyword}()` ruft einen Konstruktor auf.", "Write `{keyword}.` and then the name. `{keyword}()` calls a constructor."
    }
    abstract_super_call(name) { "`{name}()` ist in der Oberklasse `abstract` und hat dort keinen Rumpf.", "`{name}()` is `abstract` in the superclass and has no body there." }
    abstract_created(name) {
        "`{name}` ist abstrakt: Davon lässt sich kein Objekt erzeugen.", "`{name}` is abstract: no object of it can be made.";
        help "Schreibe hinter `new` eine Klasse, die davon erbt oder es implementiert.", "Follow `new` with a class that extends or implements it."
    }
    enum_created(name) {
        "Von `{name}` gibt es nur die aufgezählten Werte.", "`{name}` only has the values that it lists.";
        help "Nimm einen davon statt `new`.", "Use one of them instead of `new`."
    }
    function_without_type() {
        "Hier ist nicht klar, welches Interface diese Funktion sein soll.", "It is not clear here which interface this function is to be.";
        help "Weise sie einer Variablen zu, etwa vom Typ `Runnable`.", "Assign it to a variable, say of type `Runnable`."
    }
    not_a_function_type(name) { "`{name}` ist kein Interface mit genau einer abstrakten Methode.", "`{name}` is not an interface with exactly one abstract method." }
    function_does_not_fit(wanted) {
        "Diese Funktion passt nicht zu `{wanted}`.", "This function does not fit `{wanted}`.";
        help "Prüfe ihre Parameter und ob sie einen Wert liefern muss.", "Check its parameters, and whether it has to give a value."
    }
    return_from_void(name) {
        "`{name}` ist `void` und kann keinen Wert liefern.", "`{name}` is `void` and cannot give a value.";
        help "Schreibe den Typ des Wertes an die Stelle von `void`, oder nur `return;`.", "Write the value's type in place of `void`, or just `return;`."
    }
    return_takes_no_value() {
        "Hier darf hinter `return` kein Wert stehen.", "No value may follow `return` here.";
        help "`main`, Konstruktoren und Funktionen ohne Ergebnis verlässt du mit `return;`.", "To leave `main`, a constructor or a function without a result, write `return;`."
    }
    return_needs_value(name, wanted) { "Hinter `return` fehlt der `{wanted}`-Wert, den `{name}` liefern muss.", "`return` lacks the `{wanted}` value that `{name}` has to give." }
    return_in_initialiser() {
        "`return` gibt es nur in Methoden, und in Konstruktoren erst nach `super(…)`.", "`return` only works in methods, and in constructors after `super(…)`."
    }
    jump_outside_loop(keyword) {
        "`{keyword}` steht hier in keiner Schleife.", "This `{keyword}` is not inside a loop.";
        help "Eine Methode verlässt du mit `return;`.", "To leave a method, use `return;`."
    }
    jump_out_of_switch_expression(keyword) {
        "`{keyword}` kann ein `switch`, das einen Wert liefert, nicht verlassen.", "`{keyword}` cannot leave a `switch` that gives a value.";
        help "Liefere den Wert mit `yield`.", "Give the value with `yield`."
    }
    yield_outside_switch() { "`yield` gibt es nur in einem `switch`, das einen Wert liefert.", "`yield` only works in a `switch` that gives a value." }
    unknown_label(name) { "Um diese Stelle herum gibt es keine Marke `{name}:`.", "There is no label `{name}:` around this place." }
    duplicate_label(name) { "Die Marke `{name}:` gibt es weiter außen schon.", "The label `{name}:` is already in use further out." }
    lock_is_no_object(given) { "`synchronized` braucht ein Objekt, kein `{given}`.", "`synchronized` needs an object, not `{given}`." }
    not_iterable(given) {
        "Ein `{given}` lässt sich nicht mit `for (… : …)` durchlaufen.", "`for (… : …)` cannot go through a value of type `{given}`.";
        help "Das geht mit Arrays, Listen und Mengen. Ein Text hat dafür `toCharArray()`, eine Map `keySet()`.",
            "It works on arrays, lists and sets. For that a string has `toCharArray()`, and a map `keySet()`."
    }
    wrong_element_type(given, wanted) { "Die Elemente sind vom Typ `{given}`, nicht `{wanted}`.", "The elements are of type `{given}`, not `{wanted}`." }
    wrong_selector(given) {
        "`switch` geht nicht mit einem `{given}`.", "`switch` does not work on `{given}`.";
        help "Es geht mit `int`, `char`, `String` und `enum`. Nimm sonst `if`.", "It works on `int`, `char`, `String` and `enum`. Otherwise use `if`."
    }
    case_not_constant() {
        "Hinter `case` muss ein fester Wert stehen.", "`case` has to be followed by a fixed value.";
        help "Nimm eine Zahl, einen Text oder eine `final`-Konstante.", "Use a number, a string or a `final` constant."
    }
    duplicate_case() { "Diesen Fall gibt es in diesem `switch` schon.", "This `switch` already has this case." }
    not_an_enum_constant(name, class) { "`{name}` ist keiner der Werte von `{class}`.", "`{name}` is none of the values of `{class}`." }
    patterns_not_exhaustive(ty) {
        "Dieses `switch` muss für jedes `{ty}` einen Fall haben.", "This `switch` has to have a case for every `{ty}`.";
        help "Ergänze ein `default`.", "Add a `default`."
    }
    case_never_reached() {
        "Dieser Fall kommt nie an die Reihe, weil einer davor schon alles nimmt, was zu ihm passt.",
        "This case is never reached, because one before it already takes all that it matches.";
        help "Der speziellere Fall muss zuerst kommen.", "The more specific case has to come first."
    }
    record_pattern_misfit(ty) {
        "Dieses Muster passt nicht zu `{ty}`.", "This pattern does not fit `{ty}`.";
        help "Klammern gibt es nur bei einem `record`, mit einem Muster für jeden seiner Werte.", "Only a `record` takes parentheses, with one pattern for each of its values."
    }
    switch_not_exhaustive() {
        "Dieses `switch` liefert nicht für jeden Fall einen Wert.", "This `switch` does not give a value in every case.";
        help "Ergänze ein `default`.", "Add a `default`."
    }
    switch_without_value() { "Dieses `switch` liefert in keinem Fall einen Wert.", "This `switch` gives a value in none of its cases." }
    not_throwable(given) {
        "`{given}` ist keine Exception.", "`{given}` is not an exception.";
        help "Werfen und fangen lässt sich nur, was von `Exception` oder `Throwable` erbt.", "Only what inherits from `Exception` or `Throwable` can be thrown and caught."
    }
    uncaught_exception(name) {
        "Hier kann eine `{name}` auftreten, um die sich niemand kümmert.", "`{name}` can be thrown here, and nothing deals with it.";
        help "Fange sie mit `try {{ … }} catch ({name} e) {{ … }}`, oder schreibe `throws {name}` hinter die Parameter der Methode.",
            "Catch it with `try {{ … }} catch ({name} e) {{ … }}`, or write `throws {name}` behind the method's parameters."
    }
    exception_must_be_caught(name) {
        "Hier kann eine `{name}` auftreten, um die sich niemand kümmert.", "`{name}` can be thrown here, and nothing deals with it.";
        help "Fange sie mit `try {{ … }} catch ({name} e) {{ … }}`.", "Catch it with `try {{ … }} catch ({name} e) {{ … }}`."
    }
    already_caught(name, earlier) {
        "`{name}` wird weiter oben schon als `{earlier}` gefangen.", "`{name}` is already caught further up, as `{earlier}`.";
        help "Das speziellere `catch` muss zuerst kommen.", "The more specific `catch` has to come first."
    }
    related_alternatives(name, other) {
        "`{name}` und `{other}` erben voneinander.", "One of `{name}` and `{other}` inherits from the other.";
        help "Nenne nur die allgemeinere der beiden.", "Name only the more general of the two."
    }
    never_thrown(name) {
        "In diesem `try` kann keine `{name}` auftreten.", "Nothing in this `try` can throw `{name}`.";
        help "Entferne dieses `catch`.", "Remove this `catch`."
    }
    not_closeable(given) { "In `try (…)` steht nur, was `AutoCloseable` ist, und `{given}` ist es nicht.", "`try (…)` only takes what is `AutoCloseable`, and `{given}` is not." }
}
