//! Format checking (JVMS 4.8): what must hold of a class before a JVM looks at its code.
//!
//! Where the JVMS leaves a check open, or HotSpot departs from it for old classes, we do as HotSpot does, since
//! programs are tested there; `docs/inspect.md` lists the cases. Like HotSpot, we leave a StackMapTable to the
//! verifier, and annotations and signatures to reflection.

mod attributes;
mod flags;
mod module;
mod names;
mod pool;

use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::class::u2_at;
use super::{
    ClassFile, ErrorClass, FieldFlags, FormatError, Member, Method, MethodDescriptor, MethodFlags, Result, Span, Tag,
    Version, mutf8,
};
use attributes::Owner;
use names::Role;

/// The most slots that a method's parameters may take, with `this`.
const MAX_PARAMETER_SLOTS: usize = 255;
const OBJECT: &[u8] = b"java/lang/Object";

/// Which classes [`check`] accepts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CheckOptions {
    pub max_major_version: u16,
    /// Whether a class may depend on preview features. For a JVM, only those of its own release count.
    pub preview_enabled: bool,
    /// Set for a tool, which reads a `module-info` and the preview classes of any release. A JVM refuses both.
    pub allow_module: bool,
}

impl CheckOptions {
    /// Whatever some JVM up to Java SE 25 accepts, and module descriptors.
    pub const TOOLS: Self =
        Self { max_major_version: Version::LATEST_MAJOR, preview_enabled: true, allow_module: true };

    pub const fn for_jvm(max_major_version: u16, preview_enabled: bool) -> Self {
        Self { max_major_version, preview_enabled, allow_module: false }
    }
}

/// Checks a parsed class, and stops at the first error.
pub fn check(class: &ClassFile<'_>, options: &CheckOptions) -> Result<()> {
    let mut checker = Checker::new(class, options);
    checker.header().and_then(|()| checker.body()).map_err(|error| error.located(class.bytes))
}

impl<'a> ClassFile<'a> {
    /// Parses and checks, as a JVM does when it defines a class. A version that is not supported is reported even if
    /// the rest cannot be parsed.
    pub fn parse_checked(bytes: &'a [u8], options: &CheckOptions) -> Result<Self> {
        match Self::parse_partly(bytes) {
            (class, None) => check(&class, options).map(|()| class),
            (class, Some(error)) => {
                let earlier = match class.flags_offset {
                    0 if bytes.len() < 8 || error.rule() == "format.magic" => Ok(()),
                    0 => version(class.version, options),
                    _ => Checker::new(&class, options).header(),
                };
                Err(earlier.map_or_else(|earlier| earlier.located(bytes), |()| error))
            }
        }
    }

    /// The flags that a JVM goes by. Those of `<clinit>` are ignored, and before version 51 it need not say `static`.
    pub fn effective_flags(&self, method: &Method<'a>) -> MethodFlags {
        match method.name(&self.pool) {
            Ok(b"<clinit>") if self.version.major < 51 => MethodFlags::STATIC,
            Ok(b"<clinit>") => method.access_flags & (MethodFlags::STATIC | MethodFlags::STRICT),
            _ => method.access_flags,
        }
    }
}

/// Returns an error at `span` unless the condition holds.
macro_rules! require {
    ($condition:expr, $span:expr, $rule:literal, $section:expr, $($message:tt)+) => {
        let holds: bool = $condition;
        if !holds {
            return Err($crate::classfile::FormatError::new($rule, $section, format!($($message)+)).at($span));
        }
    };
}
use require;

fn version(version: Version, options: &CheckOptions) -> Result<()> {
    let (Version { major, minor }, max) = (version, options.max_major_version);
    let (release, newest) = (version.release(), Version::new(max, 0).release());
    let (span, problem, help) = if major < Version::OLDEST_MAJOR {
        (6..8, format!("is older than the first, {}", Version::OLDEST_MAJOR), None)
    } else if major > max {
        let help = format!("use a newer JDK, or compile with `--release {newest}`");
        (6..8, format!("is for Java {release}, but the newest supported is {max} (Java {newest})"), Some(help))
    } else if major < 56 || minor == 0 {
        return Ok(());
    } else if !version.is_preview() {
        (4..6, "has a minor version that is neither 0 nor 65535".into(), None)
    } else if major != max && !options.allow_module {
        let help = format!("run it on Java {release}, or compile it again");
        (4..8, format!("needs the preview features of Java {release}, but this is Java {newest}"), Some(help))
    } else if !options.preview_enabled {
        (4..6, "needs preview features, which are not enabled".into(), Some("run with `--enable-preview`".into()))
    } else {
        return Ok(());
    };
    let error = FormatError::new("format.version", "4.1", format!("class file version {version} {problem}"));
    Err(error.at(span).thrown_as(ErrorClass::UnsupportedClassVersionError).with_help(help))
}

/// A name as a message quotes it.
fn quoted(name: &[u8]) -> String {
    const LONGEST: usize = 100;
    format!("`{}{}`", mutf8::escaped(mutf8::prefix(name, LONGEST)), if name.len() > LONGEST { "..." } else { "" })
}

/// The first key that comes twice, with the places of its first and second coming.
fn first_repeat<K: Copy + Eq + Hash>(keys: impl ExactSizeIterator<Item = (K, Span)>) -> Option<(K, Span, Span)> {
    if keys.len() < 2 {
        return None;
    }
    let mut seen = FxHashMap::with_capacity_and_hasher(keys.len(), Default::default());
    keys.into_iter().find_map(|(key, span)| Some((key, seen.insert(key, span.clone())?, span)))
}

struct Checker<'c, 'a> {
    class: &'c ClassFile<'a>,
    options: &'c CheckOptions,
    major: u16,
    /// For each Utf8, a bit for each [`Role`] in which it has passed. Most names are used several times.
    passed: Vec<u8>,
}

impl<'c, 'a> Checker<'c, 'a> {
    fn new(class: &'c ClassFile<'a>, options: &'c CheckOptions) -> Self {
        Self { class, options, major: class.version.major, passed: vec![0; class.pool.count().into()] }
    }

    /// The index at `offset` must be of one of these kinds.
    #[inline]
    fn expect(&self, index: u16, tags: &[Tag], offset: usize) -> Result<Tag> {
        self.class.pool.expect(index, tags).map_err(|error| error.at(u2_at(offset)))
    }

    fn expect_or_zero(&self, index: u16, tag: Tag, offset: usize) -> Result<()> {
        if index == 0 { Ok(()) } else { self.expect(index, &[tag], offset).map(drop) }
    }

    /// The list whose first index is at `offset` must have only entries of this kind.
    fn expect_each(&self, indexes: &[u16], tag: Tag, offset: usize) -> Result<()> {
        indexes.iter().zip((offset..).step_by(2)).try_for_each(|(&index, at)| self.expect(index, &[tag], at).map(drop))
    }

    /// The name of the Class at `offset`, which may not be an array.
    fn class_or_interface(&self, index: u16, offset: usize, what: &str) -> Result<&'a [u8]> {
        let name = self.class.pool.class_name(index).map_err(|error| error.at(u2_at(offset)))?;
        require!(
            !name.starts_with(b"["),
            u2_at(offset),
            "format.array-class",
            "4.1",
            "{what} is the array type {}",
            quoted(name)
        );
        Ok(name)
    }

    /// All up to the class's flags.
    fn header(&mut self) -> Result<()> {
        version(self.class.version, self.options)?;
        let flags = u2_at(self.class.flags_offset);
        let pool = self.pool();
        if !self.class.is_module() {
            return pool.and_then(|()| flags::class(self.class.access_flags, self.major, flags));
        }
        let is_wanted = self.options.allow_module && self.class.name().is_ok_and(|name| name == b"module-info");
        // Once HotSpot has met a module's constants, it leaves the rest of the pool unchecked.
        let is_modular = |index| matches!(self.class.pool.tag(index), Some(Tag::Module | Tag::Package));
        if is_wanted || pool.is_err() && !(1..self.class.pool.count()).any(is_modular) {
            return pool;
        }
        Err(flags::not_a_class(flags))
    }

    fn body(&mut self) -> Result<()> {
        let class = self.class;
        if class.is_module() {
            return self.module_info();
        }
        self.supertypes()?;
        for field in &class.fields {
            let start = field.span().start;
            flags::field(field.access_flags, class.is_interface(), self.major, u2_at(start))?;
            self.text(field.name_index, Role::FieldName, start + 2)?;
            let descriptor = self.text(field.descriptor_index, Role::FieldDescriptor, start + 4)?;
            let is_static = field.access_flags.contains(FieldFlags::STATIC);
            self.attributes(field.attributes, &mut Owner::Field { is_static, descriptor })?;
        }
        self.distinct(&class.fields, "field", "4.5")?;
        class.methods.iter().try_for_each(|method| self.method(method))?;
        self.distinct(&class.methods, "method", "4.6")?;
        self.attributes(class.attributes, &mut Owner::Class)?;
        self.bootstrap_indexes()
    }

    fn supertypes(&self) -> Result<()> {
        let class = self.class;
        let (this_at, super_at) = (class.flags_offset + 2, class.flags_offset + 4);
        let name = self.class_or_interface(class.this_class, this_at, "the class itself")?;
        if class.super_class == 0 {
            require!(
                name == OBJECT,
                u2_at(super_at),
                "format.superclass",
                "4.1",
                "only java/lang/Object may have no superclass"
            );
        } else {
            let parent = self.class_or_interface(class.super_class, super_at, "the superclass")?;
            require!(
                !class.is_interface() || parent == OBJECT,
                u2_at(super_at),
                "format.superclass",
                "4.1",
                "the superclass of an interface must be java/lang/Object, but it is {}",
                quoted(parent)
            );
        }
        let mut interfaces = Vec::with_capacity(class.interfaces.len());
        for (&index, at) in class.interfaces.iter().zip((super_at + 4..).step_by(2)) {
            require!(
                name != OBJECT,
                u2_at(at),
                "format.superclass",
                "4.1",
                "java/lang/Object cannot have an interface"
            );
            interfaces.push((self.class_or_interface(index, at, "a superinterface")?, u2_at(at)));
        }
        first_repeat(interfaces.into_iter()).map_or(Ok(()), |(name, first, second)| {
            let message = format!("the interface {} is listed twice", quoted(name));
            Err(FormatError::new("format.duplicate-interface", "4.1", message).at(second).with_first(first))
        })
    }

    fn method(&mut self, method: &Method<'a>) -> Result<()> {
        let (start, is_interface) = (method.span().start, self.class.is_interface());
        let name = self.text(method.name_index, Role::MethodName, start + 2)?;
        let descriptor = self.text(method.descriptor_index, Role::MethodDescriptor, start + 4)?;
        require!(
            name != b"<init>" || !is_interface,
            u2_at(start + 2),
            "format.initializer",
            "4.6",
            "an interface cannot have an `<init>` method"
        );
        flags::method(method.access_flags, name, is_interface, self.major, u2_at(start))?;
        self.initializer_descriptor(name, descriptor, u2_at(start + 4))?;
        let flags = self.class.effective_flags(method);
        let parameter_slots = MethodDescriptor::parse(descriptor).map_or(0, |parsed| parsed.parameter_slots())
            + usize::from(!flags.contains(MethodFlags::STATIC));
        require!(
            parameter_slots <= MAX_PARAMETER_SLOTS,
            u2_at(start + 4),
            "format.parameter-limit",
            "4.3.3",
            "the parameters take {parameter_slots} slots, counting any `this`, but the limit is {MAX_PARAMETER_SLOTS}"
        );
        let needs_code = !flags.intersects(MethodFlags::ABSTRACT | MethodFlags::NATIVE);
        self.attributes(method.attributes, &mut Owner::Method { needs_code, parameter_slots })?;
        require!(
            !needs_code || method.attributes.find(&self.class.pool, "Code").is_some(),
            u2_at(start + 6),
            "format.code-presence",
            "4.7.3",
            "{} needs a Code attribute, as it is neither abstract nor native",
            quoted(name)
        );
        Ok(())
    }

    fn initializer_descriptor(&self, name: &[u8], descriptor: &[u8], span: Span) -> Result<()> {
        require!(
            !name.starts_with(b"<") || descriptor.ends_with(b")V"),
            span,
            "format.initializer",
            "2.9",
            "{} must return void, but its descriptor is {}",
            quoted(name),
            quoted(descriptor)
        );
        require!(
            name != b"<clinit>" || self.major < 51 || descriptor == b"()V",
            span,
            "format.initializer",
            "2.9.2",
            "`<clinit>` must take no arguments, but its descriptor is {}",
            quoted(descriptor)
        );
        Ok(())
    }

    fn distinct<F>(&self, members: &[Member<'a, F>], what: &str, section: &'static str) -> Result<()>
    where
        F: bitflags::Flags<Bits = u16>,
    {
        let text = |index| self.class.pool.utf8(index).unwrap_or_default();
        let keys = members
            .iter()
            .map(|member| ((text(member.name_index), text(member.descriptor_index)), u2_at(member.span().start + 2)));
        first_repeat(keys).map_or(Ok(()), |((name, descriptor), first, second)| {
            let message =
                format!("the {what} {} with descriptor {} is declared twice", quoted(name), quoted(descriptor));
            Err(FormatError::new("format.duplicate-member", section, message).at(second).with_first(first))
        })
    }
}
