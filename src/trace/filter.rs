//! Which classes and methods are traced.

use crate::classfile::mutf8;
use crate::runtime::{Class, Method, Origin};

/// The patterns of `--only`.
#[derive(Clone, Default)]
pub struct Filter(pub Vec<String>);

/// Whether a class is the program's own: neither the JDK's, nor one that the JDK makes for it as it runs.
pub fn is_application(class: &Class) -> bool {
    matches!(class.origin, Origin::Outside(_))
        && !class.is_hidden
        && !class.name().starts_with(b"jdk/internal/")
        && !class.super_class.is_some_and(|parent| parent.is("java/lang/reflect/Proxy"))
}

impl Filter {
    pub fn has_method(&self, method: &Method) -> bool {
        if self.0.is_empty() {
            return is_application(&method.class);
        }
        let class = method.class.to_string();
        let named = format!("{class}.{}", mutf8::lossy(method.name));
        let described = format!("{named}{}", mutf8::lossy(method.descriptor));
        // The JDK's hidden classes are its plumbing for lambdas, whose names change from run to run.
        !method.class.is_hidden
            && self.0.iter().any(|pattern| [&class, &named, &described].iter().any(|name| matches(pattern, name)))
    }

    pub fn has_class(&self, class: &Class) -> bool {
        if self.0.is_empty() { is_application(class) } else { class.methods.iter().any(|m| self.has_method(m)) }
    }
}

/// Only `*` is special, since descriptors have brackets.
fn matches(pattern: &str, name: &str) -> bool {
    let Some((start, rest)) = pattern.split_once('*') else { return pattern == name };
    let (middle, end) = rest.rsplit_once('*').unwrap_or(("", rest));
    let between = name.strip_prefix(start).and_then(|name| name.strip_suffix(end));
    between.and_then(|name| middle.split('*').try_fold(name, |name, part| Some(name.split_once(part)?.1))).is_some()
}
