use proptest::prelude::*;

use super::*;
use crate::limits::MAX_EXPRESSION_DEPTH;
use crate::property_tests::repeatable;
use crate::syntax::catalogue;

fn source(text: &str) -> Arc<Source> {
    Source::new("a", text)
}

/// With every operation in brackets.
fn bracketed(expression: &Expression) -> String {
    match &expression.form {
        Form::Number(number) => number.to_string(),
        Form::Name(name) => name.clone(),
        Form::Call(name, arguments) => {
            format!(
                "{}({})",
                name.text,
                arguments
                    .iter()
                    .map(argument)
                    .collect::<Vec<_>>()
                    .join(", ")
            )
        }
        Form::Member(owner, member) => format!("({}.{})", bracketed(owner), bracketed(member)),
        Form::Not(inner) => format!("(not {})", bracketed(inner)),
        Form::Negate(inner) => format!("(-{})", bracketed(inner)),
        Form::Binary(operator, left, right) => {
            format!(
                "({} {} {})",
                bracketed(left),
                operator.symbol(),
                bracketed(right)
            )
        }
        Form::If {
            then,
            test,
            otherwise,
        } => {
            format!(
                "({} if {} else {})",
                bracketed(then),
                bracketed(test),
                bracketed(otherwise)
            )
        }
    }
}

fn argument(argument: &Argument) -> String {
    let clauses = argument
        .clauses
        .iter()
        .map(|clause| format!(" {} {}", clause.word.text(), bracketed(&clause.value)));
    bracketed(&argument.value) + &clauses.collect::<String>()
}

#[test]
fn operators_bind_in_the_documented_order() {
    for (text, tree) in [
        (
            "a or b and not c == d + e * -f",
            "(a or (b and (not (c == (d + (e * (-f)))))))",
        ),
        ("a - b - c / d % e", "((a - b) - ((c / d) % e))"),
        (
            "a if b or c else d if e else f",
            "(a if (b or c) else (d if e else f))",
        ),
        ("-(at + north).on(wall).x", "(-(((at + north).on(wall)).x))"),
        ("notable or\n iffy<=größe", "(notable or (iffy <= größe))"),
        (
            "every(box is is(a or b)) and f()",
            "(every(box is is((a or b))) and f())",
        ),
        ("every(box is (a))", "every(box is a)"),
        (
            "nearest(cell where e from h avoiding w or x).y",
            "(nearest(cell where e from h avoiding (w or x)).y)",
        ),
        (
            "max(-2147483648, 2147483647)",
            "max(-2147483648, 2147483647)",
        ),
    ] {
        assert_eq!(bracketed(&parse(&source(text)).unwrap()), tree);
    }
}

#[test]
fn sets_orders_and_names() {
    assert_eq!(
        argument(&parse_set(&source("a or b where not out")).unwrap()),
        "(a or b) where (not out)"
    );
    for (text, highest) in [("highest a + 1", true), ("lowest(a + 1)", false)] {
        let order = parse_order(&source(text)).unwrap();
        assert_eq!(
            (order.0, bracketed(&order.1).as_str()),
            (highest, "(a + 1)")
        );
    }
    assert!(
        ["a", "_a1", "größe", "order", "highest"]
            .into_iter()
            .all(is_name)
    );
    assert!(
        !["", "1a", "a b", " a", "a-b", "a.b", "or", "is", "where"]
            .into_iter()
            .any(is_name)
    );
}

#[test]
fn ranges_cover_what_was_written() {
    let whole = parse(&source(" (a + b) * f(c ) ")).unwrap();
    let Form::Binary(_, left, right) = &whole.form else {
        panic!("{whole:?}")
    };
    assert_eq!(
        [&whole.range, &left.range, &right.range],
        [&(1..16), &(1..8), &(11..16)]
    );
}

#[test]
fn mistakes_get_their_cures() {
    let texts = [
        " ",
        "a = 1",
        "a === 1",
        "a => 1",
        "a <> 1",
        "a && b",
        "a || b",
        "!a",
        "a += 1",
        "a ** 2",
        "a ? b : c",
        "[1, 2]",
        "a == 'b'",
        "1.5",
        ".5",
        "2x",
        "2147483648",
        "+1",
        "a +",
        "a and or b",
        "a == not b",
        "a.",
        "a.1",
        "f(a",
        "f(a, (b)",
        "f(a,)",
        "(a))",
        "()",
        "a b",
        "a AND b",
        "a adn b",
        "count(a were b)",
        "a if b",
        "f(a if b)",
        "a else b",
        "if a then b else c",
        "a < b < c",
        "a, b",
        "a where b",
        "a is b",
        "from + 1",
        "a; b",
        "on wall",
        "a not b",
        "a in b",
    ];
    let expressions = catalogue(&texts, |source| Vec::from_iter(parse(&source).err()));
    let sets = catalogue(&["a where", "a if b", "a, b"], |source| {
        Vec::from_iter(parse_set(&source).err())
    });
    let orders = catalogue(&["priority", "higest a", "lowest"], |source| {
        Vec::from_iter(parse_order(&source).err())
    });
    insta::assert_snapshot!(expressions + &sets + &orders);
}

#[test]
fn depth_and_length_are_limited() {
    let nested = |depth: usize| format!("{}a{}", "f(".repeat(depth), ")".repeat(depth));
    let chain = |length: usize| format!("a{}", "+a".repeat(length));
    assert!(
        parse(&source(&nested(MAX_NESTING))).is_ok()
            && parse(&source(&chain(MAX_EXPRESSION_DEPTH))).is_ok()
    );
    let repeated = ["not ", "-", "a.", "a if a else "].map(|part| part.repeat(2_000) + "a");
    for text in repeated.into_iter().chain([
        nested(MAX_NESTING + 1),
        chain(MAX_EXPRESSION_DEPTH + 1),
        chain(1 << 20),
    ]) {
        assert!(parse(&source(&text)).unwrap_err().message.contains("limit"));
    }
    // This would not end if failing alternatives were tried again at each level.
    assert!(parse(&source(&"f(a is (".repeat(MAX_NESTING / 2))).is_err());
}

proptest! {
    #![proptest_config(repeatable())]

    #[test]
    fn any_text_parses_to_a_tree_that_reads_back_or_gets_a_cure(
        text in "(a|é|1|f\\(| if | else | or |not | is | where |[-+*=<!.,() ≤]){0,10}"
    ) {
        match parse(&source(&text)) {
            Ok(tree) => prop_assert_eq!(bracketed(&parse(&source(&bracketed(&tree))).unwrap()), bracketed(&tree)),
            Err(problem) => prop_assert!(problem.span.is_some() && !problem.hints.is_empty()),
        }
    }
}
