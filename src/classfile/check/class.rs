//! The constraints on a class, its fields and its methods (JVMS 4.1, 4.5, 4.6).

use super::attributes::Owner;
use super::names::Role;
use super::{Checker, first_repeat, flags, quoted, require, version};
use crate::classfile::reader::u2_at;
use crate::classfile::{
    AttributeKind, FieldFlags, FormatError, Member, Method, MethodDescriptor, MethodFlags, Result, Tag,
};

/// The most slots that a method's parameters may take, with `this`.
const MAX_PARAMETER_SLOTS: usize = 255;
const OBJECT: &[u8] = b"java/lang/Object";

impl<'a> Checker<'_, 'a> {
    /// All up to the class's flags.
    pub(super) fn header(&mut self) -> Result<()> {
        version::check(self.class.version, self.options)?;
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

    pub(super) fn body(&mut self) -> Result<()> {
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
            !needs_code || method.attributes.find(&self.class.pool, AttributeKind::Code.name()).is_some(),
            u2_at(start + 6),
            "format.code-presence",
            "4.7.3",
            "{} needs a Code attribute, as it is neither abstract nor native",
            quoted(name)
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
