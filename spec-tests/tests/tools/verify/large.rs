//! The largest methods. The benchmark times them; here they must only get the right answer.

#[path = "../../../../benches/verify/large_methods.rs"]
mod large_methods;

use demitasse::verify::Rule;

use super::{broken_rule, class_with};

#[test]
fn large_methods_are_verified() {
    for (name, body) in large_methods::large_methods(600) {
        for version in if body.contains("jsr") { [49, 50] } else { [49, 61] } {
            let rule = |body: &str| broken_rule(&class_with(version, "static m(I)V", body));
            assert_eq!(rule(&body), None, "{name} in version {version}");
            let broken = body.replace("return", "fload_0|return");
            assert_eq!(rule(&broken), Some(Rule::LocalType), "{name} in version {version}");
        }
    }
}

#[test]
fn code_may_have_65535_bytes_and_subroutines_nest_1024_deep() {
    for version in [49, 61] {
        assert_eq!(broken_rule(&class_with(version, "static m()V", ".bytes nop * 65534|return")), None);
        assert_eq!(broken_rule(&class_with(version, "static m()V", ".bytes nop * 65535")), Some(Rule::FallsOffEnd));
    }
    assert_eq!(broken_rule(&class_with(49, "static m()V", ".repeat 1024|jsr +3|pop|.end repeat|return")), None);
}
