//! The constraints on a `module-info` (JVMS 4.1, 4.7.25). Only the tools reach them: to a JVM it is not a class.

use super::attributes::Owner;
use super::{Checker, first_repeat, quoted, require};
use crate::classfile::attribute::{AttributeKind, Module};
use crate::classfile::reader::u2_at;
use crate::classfile::{ClassFlags, FormatError, ModuleFlags, RequiresFlags, Result, Tag};

impl Checker<'_, '_> {
    pub(super) fn module_info(&mut self) -> Result<()> {
        use AttributeKind::*;
        let (class, start) = (self.class, self.class.flags_offset);
        let has_only_flag = class.access_flags & ClassFlags::all() == ClassFlags::MODULE;
        require!(has_only_flag, u2_at(start), "format.module", "4.1", "a module may have no flag but the module flag");
        let counts = [class.super_class.into(), class.interfaces.len(), class.fields.len(), class.methods.len()];
        for ((count, what), at) in
            counts.into_iter().zip(["a superclass", "interfaces", "fields", "methods"]).zip((start + 4..).step_by(2))
        {
            require!(count == 0, u2_at(at), "format.module", "4.1", "a module cannot have {what}");
        }
        for attribute in class.attributes.iter() {
            let Some(kind) = attribute.kind(&class.pool) else { continue };
            let is_allowed = matches!(kind, Module | ModulePackages | ModuleMainClass | InnerClasses | SourceFile)
                || matches!(kind, SourceDebugExtension | RuntimeVisibleAnnotations | RuntimeInvisibleAnnotations)
                // The JVMS does not list this one, but javac writes it for a deprecated module.
                || kind == Deprecated;
            require!(
                is_allowed,
                u2_at(attribute.span().start),
                "format.module",
                "4.1",
                "a module cannot have a {} attribute",
                kind.name()
            );
        }
        let has_module = class.attributes.find(&class.pool, Module.name()).is_some();
        require!(has_module, u2_at(start + 12), "format.module", "4.1", "a module needs a Module attribute");
        self.attributes(class.attributes, &mut Owner::Class)
    }

    pub(super) fn module(&self, module: &Module, start: usize) -> Result<()> {
        let pool = &self.class.pool;
        self.expect(module.module_name_index, &[Tag::Module], start)?;
        self.expect_or_zero(module.module_version_index, Tag::Utf8, start + 4)?;

        let requires: Vec<_> = module.requires.iter().zip((start + 8..).step_by(6)).collect();
        self.distinct_names(requires.iter().map(|&(entry, at)| (entry.requires_index, at)), Tag::Module)?;
        let mut requires_base = false;
        for &(entry, at) in &requires {
            self.expect_or_zero(entry.requires_version_index, Tag::Utf8, at + 4)?;
            if pool.module_name(entry.requires_index)? == b"java.base" {
                requires_base = true;
                require!(
                    self.major < 54 || !entry.requires_flags.contains(RequiresFlags::STATIC_PHASE),
                    u2_at(at + 2),
                    "format.module",
                    "4.7.25",
                    "java.base cannot be required only at compile time"
                );
            }
        }
        let is_base = pool.module_name(module.module_name_index)? == b"java.base";
        require!(
            if is_base { requires.is_empty() } else { requires_base },
            u2_at(start + 6),
            "format.module",
            "4.7.25",
            "java.base must require nothing, and every other module must require it"
        );

        let mut at = start + 8 + 6 * requires.len();
        let exports = module.exports.iter().map(|entry| (entry.exports_index, &entry.exports_to_index[..]));
        self.directives(exports, [Tag::Package, Tag::Module], 4, &mut at)?;
        require!(
            module.opens.is_empty() || !module.module_flags.contains(ModuleFlags::OPEN),
            u2_at(at),
            "format.module",
            "4.7.25",
            "an open module cannot also open packages"
        );
        let opens = module.opens.iter().map(|entry| (entry.opens_index, &entry.opens_to_index[..]));
        self.directives(opens, [Tag::Package, Tag::Module], 4, &mut at)?;
        self.name_list(&module.uses_index, Tag::Class, &mut at)?;
        require!(
            module.provides.iter().all(|entry| !entry.provides_with_index.is_empty()),
            u2_at(at),
            "format.module",
            "4.7.25",
            "a service is provided with no class"
        );
        let provides = module.provides.iter().map(|entry| (entry.provides_index, &entry.provides_with_index[..]));
        self.directives(provides, [Tag::Class, Tag::Class], 2, &mut at)
    }

    /// Checks the table at `at` and moves past it. Each entry has a subject, and `head` bytes in, a list of targets.
    fn directives<'m>(
        &self,
        entries: impl Iterator<Item = (u16, &'m [u16])>,
        [subject_tag, target_tag]: [Tag; 2],
        head: usize,
        at: &mut usize,
    ) -> Result<()> {
        let mut subjects = Vec::new();
        *at += 2;
        for (subject, targets) in entries {
            subjects.push((subject, *at));
            *at += head;
            self.name_list(targets, target_tag, at)?;
        }
        self.distinct_names(subjects.into_iter(), subject_tag)
    }

    /// Checks the counted list at `at` and moves past it.
    fn name_list(&self, indexes: &[u16], tag: Tag, at: &mut usize) -> Result<()> {
        self.distinct_names(indexes.iter().copied().zip((*at + 2..).step_by(2)), tag)?;
        *at += 2 + 2 * indexes.len();
        Ok(())
    }

    /// Each index, given with its offset, must be of this kind, and no two may have the same name.
    fn distinct_names(&self, indexes: impl Iterator<Item = (u16, usize)>, tag: Tag) -> Result<()> {
        let name =
            |(index, at)| Ok((self.class.pool.text_of(index, tag).map_err(|error| error.at(u2_at(at)))?, u2_at(at)));
        let names = indexes.map(name).collect::<Result<Vec<_>>>()?;
        let Some((name, first, second)) = first_repeat(names.into_iter()) else { return Ok(()) };
        let error = FormatError::new("format.module", "4.7.25", format!("{} is listed twice", quoted(name)));
        Err(error.at(second).with_first(first))
    }
}
