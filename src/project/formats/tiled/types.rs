//! Turns Tiled's typed properties into values, with the enums and classes of its project.

use std::collections::HashMap;
use std::sync::Arc;

use crate::project::properties::{Entry, Origin, Value};
use crate::project::{Diagnostic, Place, Properties, fold, limits};

/// This is a property, an item of a list or a member of a class, as a file writes it.
pub(super) struct Property {
    pub name: String,
    pub place: Place,
    /// The type is one of Tiled's own, such as `object`. JSON gives none for a class's members.
    pub base_type: String,
    /// The custom type names an enum or a class of the project.
    pub custom_type: String,
    pub payload: Payload,
}

pub(super) enum Payload {
    Scalar(String),
    Items(Vec<Property>),
    /// A class's value holds only the members that were set.
    Members(Vec<Property>),
}

/// Refuses a property that lies within too many lists and classes.
pub(super) fn check_depth(place: &Place, depth: usize) -> Result<(), Diagnostic> {
    if depth <= limits::NESTING {
        return Ok(());
    }
    let message = format!("the property is nested more than {} deep", limits::NESTING);
    Err(Diagnostic::error(place.clone(), message)
        .help("use fewer lists and classes within each other"))
}

pub(super) struct Enum {
    pub names: Vec<String>,
    /// Whether a number stands for several names, with a bit for each.
    pub is_flags: bool,
}

pub(super) struct Class {
    pub name: String,
    /// Tiled offers the class for these things, such as `object`, `tile` and `property`.
    pub uses: Vec<String>,
    pub members: Vec<Property>,
}

#[derive(Default)]
pub(super) struct Types {
    enums: HashMap<String, Enum>,
    /// Each class comes with the defaults of its members, and goes by its folded name.
    classes: HashMap<String, Vec<(Class, Properties)>>,
}

impl Types {
    /// Of two classes with one name and use, the earlier counts.
    pub fn new(enums: HashMap<String, Enum>, classes: Vec<Class>) -> Self {
        let mut types = Self {
            enums,
            classes: HashMap::new(),
        };
        for class in classes {
            types
                .classes
                .entry(fold(&class.name))
                .or_default()
                .push((class, Properties::default()));
        }
        // The second round fills in the members of a member that is itself a class. There is no
        // third, so classes that contain each other come to an end.
        for _ in 0..2 {
            let all = types.classes.values().flatten();
            let defaults: Vec<_> = all.map(|(class, _)| types.member_defaults(class)).collect();
            for (class, defaults) in types.classes.values_mut().flatten().zip(defaults) {
                class.1 = defaults;
            }
        }
        types
    }

    /// Returns what a class gives to each `object`, `tile`, `layer`, `tileset` or `map` that has it.
    pub fn defaults(&self, class: &str, used_as: &str) -> Option<&Properties> {
        self.class(class, used_as).map(|(_, defaults)| defaults)
    }

    pub fn entry(&self, property: &Property, origin: Origin) -> Entry {
        self.entry_as(property, property, origin)
    }

    fn class(&self, name: &str, used_as: &str) -> Option<&(Class, Properties)> {
        (self.classes.get(&fold(name))?.iter())
            .find(|(class, _)| class.uses.iter().any(|own| own == used_as))
    }

    /// Returns the defaults of a class's members. A member that is blank has none.
    pub fn member_defaults(&self, class: &Class) -> Properties {
        let entries = class
            .members
            .iter()
            .map(|member| self.entry(member, Origin::ClassDefault));
        Properties {
            place: Place::default(),
            entries: entries
                .filter(|entry| !entry.value.is_blank())
                .map(Arc::new)
                .collect(),
        }
    }

    /// Reads a property that has the types of `declared`.
    fn entry_as(&self, property: &Property, declared: &Property, origin: Origin) -> Entry {
        let value = match &property.payload {
            Payload::Scalar(text) => self.scalar(text, declared),
            Payload::Items(items) => Value::List(
                items
                    .iter()
                    .map(|item| self.entry(item, origin).value)
                    .collect(),
            ),
            Payload::Members(members) => {
                let class = self.class(&declared.custom_type, "property");
                let member = |member: &Property| {
                    let declared = class.and_then(|(class, _)| {
                        class.members.iter().find(|own| own.name == member.name)
                    });
                    Arc::new(self.entry_as(member, declared.unwrap_or(member), origin))
                };
                let set = Properties {
                    place: property.place.clone(),
                    entries: members
                        .iter()
                        .take(limits::PROPERTIES)
                        .map(member)
                        .collect(),
                };
                Value::Table(match class {
                    Some((_, defaults)) => defaults.overlaid(&set),
                    None => set,
                })
            }
        };
        Entry {
            key: fold(&property.name),
            place: property.place.clone(),
            value,
            origin,
        }
    }

    fn scalar(&self, text: &str, declared: &Property) -> Value {
        let typed = |number: u32| match (declared.base_type.as_str(), number) {
            // Tiled writes 0 for a reference that is not set.
            ("object", 0) => Some(Value::Untyped(String::new())),
            ("object", id) => Some(Value::Reference(id)),
            ("int", _) => {
                let name = self.enums.get(&declared.custom_type)?.name(number)?;
                Some(Value::Choice { name, number })
            }
            _ => None,
        };
        (text.parse().ok().and_then(typed)).unwrap_or_else(|| Value::Untyped(text.into()))
    }
}

impl Enum {
    fn name(&self, number: u32) -> Option<String> {
        if !self.is_flags {
            return self.names.get(number as usize).cloned();
        }
        let set = (0..u32::BITS)
            .zip(&self.names)
            .filter(|(bit, _)| number >> bit & 1 == 1);
        Some(
            set.map(|(_, name)| name.as_str())
                .collect::<Vec<_>>()
                .join(","),
        )
    }
}
