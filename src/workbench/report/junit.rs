//! A report as JUnit XML, which CI services show test by test.

use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use super::{Case, Report, Status, clip};
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::words::printable_lines;

/// `problems` are those of the run as a whole. They make one more case, so that a failed run is never green.
pub(crate) fn junit(report: Option<&Report>, problems: &[Diagnostic]) -> Result<String> {
    let mut suite = TestSuite::new("gridrules");
    if let Some(report) = report {
        suite.add_test_cases(report.cases.iter().map(|it| test_case(it, &report.sides)));
    }
    if !problems.is_empty() {
        let status = report.map_or(Status::Broken, |_| Status::Failed);
        let whole = Case::new("the run as a whole", status, problems.to_vec());
        suite.add_test_case(test_case(&whole, &Default::default()));
    }
    let mut report = quick_junit::Report::new("gridrules");
    let xml = report.add_test_suite(suite).to_string();
    let xml = xml.map_err(|why| Error::new(format!("cannot write the JUnit report: {why}")))?;
    Ok(printable_lines(&xml).into_owned())
}

fn test_case(case: &Case, sides: &[String; 2]) -> TestCase {
    let mut status = match case.status {
        Status::Passed | Status::Updated | Status::Pruned => TestCaseStatus::success(),
        Status::Skipped => TestCaseStatus::skipped(),
        Status::Broken => TestCaseStatus::non_success(NonSuccessKind::Error),
        Status::Failed | Status::Added | Status::Removed => {
            TestCaseStatus::non_success(NonSuccessKind::Failure)
        }
    };
    status.set_message(case.headline());
    status.set_description(case.details(sides));
    let mut test = TestCase::new(clip(&case.name), status);
    test.set_classname("gridrules");
    test
}
