//! The small languages that stand inside YAML values.

pub(crate) mod expression;
pub(crate) mod moves;

/// Each text with the problem found in it, for a snapshot.
#[cfg(test)]
pub(crate) fn catalogue(
    texts: &[&str],
    problems: impl Fn(std::sync::Arc<crate::diagnostic::Source>) -> Vec<crate::diagnostic::Diagnostic>,
) -> String {
    let mut out = String::new();
    for text in texts {
        let found = problems(crate::diagnostic::Source::new("a", text));
        assert!(!found.is_empty(), "{text:?} was accepted");
        out += &format!("{text:?}\n");
        for problem in found {
            out += &format!(
                "    {}: {}\n",
                problem.span.expect("a place"),
                problem.message
            );
            out.extend(problem.hints.iter().map(|hint| format!("        {hint}\n")));
        }
    }
    out
}
