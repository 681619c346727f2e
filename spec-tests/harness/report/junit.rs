//! The report as JUnit XML, with a test suite for each section of the JVMS, or for each stage.

use std::collections::BTreeMap;

use anyhow::Result;
use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use super::{Report, text};
use crate::verdict::Status;

pub fn render(report: &Report) -> Result<String> {
    let mut suites = BTreeMap::new();
    for verdict in &report.results.verdicts {
        let (key, name) = match (verdict.stage, report.rule(verdict)) {
            (Some(stage), _) => (vec![stage as u32], stage.to_string()),
            (None, Some(rule)) => (rule.section_key(), format!("JVMS {}", rule.section)),
            (None, None) => (Vec::new(), "other".into()),
        };
        let mut status = match verdict.status {
            Status::Passed => TestCaseStatus::success(),
            Status::Failed => TestCaseStatus::non_success(NonSuccessKind::Failure),
            Status::Skipped => TestCaseStatus::skipped(),
        };
        status.set_message(verdict.summary());
        if verdict.status == Status::Failed {
            status.set_description(text::plain_failure(report, verdict));
        }
        let mut case = TestCase::new(&verdict.id, status);
        case.set_classname(&name).set_assertions(verdict.assertions);
        suites.entry(key).or_insert_with(|| TestSuite::new(name)).add_test_case(case);
    }
    let mut xml = quick_junit::Report::new("demitasse-conform");
    Ok(xml.add_test_suites(suites.into_values()).to_string()?)
}
