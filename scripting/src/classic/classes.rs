//! Which of Java's and AGE's classes a value belongs to, and converting between them.

use ager_engine::world::Role;
use ager_engine::{EntityId, Kind, World};

use super::java::{Evaluated, Exception, Java, Problem};
use crate::beanshell::syntax::is_primitive;

const ENTITY_LISTS: [&str; 4] = ["EntityList", "Inventory", "MobileList", "SpellList"];

impl Java {
    /// Its most particular class.
    pub fn class<'a>(&'a self, world: &World) -> &'a str {
        match self {
            Self::Null => "null",
            Self::Void => "void",
            Self::Bool(_) => "boolean",
            Self::Int(_) => "int",
            Self::Long(_) => "long",
            Self::Double(_) => "double",
            Self::Char(_) => "char",
            Self::Text(_) => "String",
            Self::Entity(entity) => lineage(world, *entity)[0],
            Self::List(_) => "Vector",
            Self::Members(_, Role::Occupant) => "MobileList",
            Self::Members(..) => "Inventory",
            Self::Client(_) => "InputOutputClient",
            Self::Property(..) => "PropertyEntry",
            Self::Exception(exception) => &exception.class,
            Self::Class(name) => name,
            Self::Object(class, _) => class,
            Self::Foreign => "Object",
        }
    }

    /// `instanceof`.
    pub fn is_a(&self, class: &str, world: &World) -> bool {
        match self {
            Self::Null | Self::Void => false,
            Self::Entity(entity) => lineage(world, *entity).contains(&class) || class == "Object",
            _ if class == "Object" || class == self.class(world) => true,
            Self::Bool(_) => class == "Boolean",
            Self::Int(_) => matches!(class, "Integer" | "Number"),
            Self::Long(_) => matches!(class, "Long" | "Number"),
            Self::Double(_) => matches!(class, "Double" | "Float" | "float" | "Number"),
            Self::Char(_) => class == "Character",
            Self::List(_) => {
                class.ends_with("[]")
                    || matches!(class, "List" | "ArrayList" | "Collection")
                    || ENTITY_LISTS.contains(&class)
            }
            Self::Members(..) => class == "EntityList",
            Self::Exception(exception) => exception.is_a(class),
            Self::Client(_) => class == "MultimediaInputOutputClient",
            Self::Object("Map", _) => class.ends_with("Map") || class == "Hashtable",
            Self::Object("StringBuilder", _) => class == "StringBuffer",
            Self::Text(_)
            | Self::Property(..)
            | Self::Class(_)
            | Self::Object(..)
            | Self::Foreign => false,
        }
    }

    /// Whether it can be passed for a parameter of this type.
    pub fn fits(&self, declared: &str, world: &World) -> bool {
        match (self, declared) {
            (Self::Null | Self::Foreign, _) => !is_primitive(declared),
            // A resource is its path, and the one kind of client passes for AGE's window.
            (Self::Text(_), "URL")
            | (Self::Client(_), "ColoredSwingClient")
            | (Self::List(_), "Set") => true,
            (Self::Class(class), "GameEngineThread") => class == "Thread",
            // A body that a script has made for a newcomer is not yet played.
            (Self::Entity(entity), "Player")
                if world.kind(*entity) == Kind::Mobile
                    && world.holder(*entity).is_none()
                    && world.original(*entity) != *entity =>
            {
                true
            }
            (Self::Int(_), "long" | "short" | "byte")
            | (Self::Int(_) | Self::Long(_), "double" | "float") => true,
            _ => self.is_a(declared, world),
        }
    }

    /// A cast, or a store into a variable of this type.
    pub fn convert(self, to: &str, world: &World) -> Evaluated {
        let whole = self.integer().or(self.real().map(|real| real as i64));
        // Java saturates a double that is too large for an int, but wraps a long.
        let int = if let Self::Double(real) = self {
            Some(real as i32)
        } else {
            whole.map(|whole| whole as i32)
        };
        let converted = match to {
            "int" => int.map(Self::Int),
            "short" => int.map(|int| Self::Int((int as i16).into())),
            "byte" => int.map(|int| Self::Int((int as i8).into())),
            "char" => {
                int.map(|int| Self::Char(char::from_u32((int as u16).into()).unwrap_or('\u{FFFD}')))
            }
            "long" => whole.map(Self::Long),
            "double" => self.real().map(Self::Double),
            "float" => self.real().map(|real| Self::Double((real as f32).into())),
            _ => self.fits(to, world).then(|| self.clone()),
        };
        converted.ok_or_else(|| {
            Problem::thrown(
                "ClassCastException",
                format!("{} cannot become {to}", self.class(world)),
            )
        })
    }

    /// What a variable of this type starts as.
    pub fn blank(declared: &str) -> Self {
        match declared {
            "boolean" => Self::Bool(false),
            "int" | "short" | "byte" => Self::Int(0),
            "long" => Self::Long(0),
            "double" | "float" => Self::Double(0.0),
            "char" => Self::Char('\0'),
            _ => Self::Null,
        }
    }
}

impl Exception {
    pub fn is_a(&self, class: &str) -> bool {
        let parent = match self.class.as_str() {
            "NumberFormatException" => "IllegalArgumentException",
            "ArrayIndexOutOfBoundsException" | "StringIndexOutOfBoundsException" => {
                "IndexOutOfBoundsException"
            }
            own => own,
        };
        let unchecked = !matches!(self.class.as_str(), "Exception" | "Throwable")
            && class == "RuntimeException";
        unchecked
            || [self.class.as_str(), parent, "Exception", "Throwable", "TargetError"]
                .contains(&class)
    }
}

/// An entity's classes and interfaces, most particular first.
fn lineage(world: &World, entity: EntityId) -> &'static [&'static str] {
    let defined = world.entity(entity);
    match defined.kind {
        Kind::World => &["World", "Informador"],
        Kind::Room => &["Room", "Entity"],
        Kind::Mobile if world.is_player(entity) || world.definition().players.contains(&entity) => {
            &["Player", "Mobile", "Entity", "Nameable", "Informador"]
        }
        Kind::Mobile => &["Mobile", "Entity", "Nameable", "Informador"],
        Kind::Item if defined.wielded_with.is_some() => &["Weapon", "Item", "Entity", "Nameable"],
        Kind::Item if defined.worn_on.is_some() => &["Wearable", "Item", "Entity", "Nameable"],
        Kind::Item => &["Item", "Entity", "Nameable"],
        Kind::Abstract if defined.abilities.effect => &["Effect", "AbstractEntity", "Entity"],
        Kind::Abstract => &["AbstractEntity", "Entity"],
        Kind::Spell => &["Spell", "Entity"],
        Kind::Exit => &["Path", "Entity"],
        Kind::Detail => &["Entity"],
    }
}
