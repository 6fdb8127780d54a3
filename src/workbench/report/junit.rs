//! A report as JUnit XML, which CI services show test by test.

use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use super::{Report, Status, clip};
use crate::diagnostic::{Error, Result};

impl Report {
    pub fn to_junit(&self) -> Result<String> {
        let mut suite = TestSuite::new("gridrules");
        for case in &self.cases {
            let mut status = match case.status {
                Status::Passed | Status::Updated => TestCaseStatus::success(),
                Status::Skipped => TestCaseStatus::skipped(),
                Status::Broken => TestCaseStatus::non_success(NonSuccessKind::Error),
                Status::Failed | Status::Added | Status::Removed => {
                    TestCaseStatus::non_success(NonSuccessKind::Failure)
                }
            };
            status
                .set_message(case.headline())
                .set_description(case.details(&self.sides));
            let mut test = TestCase::new(clip(&case.name), status);
            test.set_classname("gridrules");
            suite.add_test_case(test);
        }
        let mut report = quick_junit::Report::new("gridrules");
        let xml = report.add_test_suite(suite).to_string();
        let xml = xml.map_err(|why| Error::new(format!("cannot write the JUnit report: {why}")))?;
        // XML has no way to write these two.
        Ok(xml.replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}"))
    }
}
