//! JSON as a tree that keeps the order of its fields. A list's games are handed on as they are
//! parsed, so that a large file is never in memory as a whole.

use std::fmt;

use serde::de::{DeserializeSeed, Deserializer, Error, MapAccess, SeqAccess, Visitor};

/// The most values that are held at once.
const MAX_NODES: usize = 2_000_000;

pub enum Node {
    /// A number too, as it would be written.
    Text(String),
    List(Vec<Node>),
    /// Names are in lower case, and have only letters and digits.
    Object(Vec<(String, Node)>),
    Nothing,
}

impl Node {
    /// The field with the first of these names that has a value.
    pub fn field(&self, names: &[&str]) -> Option<&Node> {
        let Node::Object(fields) = self else { return None };
        let valued = || fields.iter().filter(|(_, value)| !matches!(value, Node::Nothing));
        names.iter().find_map(|name| valued().find(|(own, _)| own == name)).map(|(_, value)| value)
    }

    pub fn text(&self) -> Option<&str> {
        if let Node::Text(text) = self { Some(text) } else { None }
    }

    pub fn text_of(&self, names: &[&str]) -> Option<&str> {
        names.iter().find_map(|name| self.field(&[name])?.text())
    }

    pub fn items(&self) -> &[Node] {
        if let Node::List(items) = self { items } else { &[] }
    }
}

pub struct Parser<'a> {
    /// Is shown each item of a list, and says whether it has taken it. `None` stops the parsing.
    pub take: &'a mut dyn FnMut(&Node) -> Option<bool>,
    pub nodes: usize,
}

impl<'de> DeserializeSeed<'de> for &mut Parser<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, source: D) -> Result<Node, D::Error> {
        self.nodes += 1;
        if self.nodes > MAX_NODES {
            return Err(Error::custom("too many values"));
        }
        source.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for &mut Parser<'_> {
    type Value = Node;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("any value")
    }

    fn visit_unit<E>(self) -> Result<Node, E> {
        Ok(Node::Nothing)
    }

    fn visit_bool<E>(self, value: bool) -> Result<Node, E> {
        Ok(Node::Text(value.to_string()))
    }

    fn visit_i64<E>(self, value: i64) -> Result<Node, E> {
        Ok(Node::Text(value.to_string()))
    }

    fn visit_u64<E>(self, value: u64) -> Result<Node, E> {
        Ok(Node::Text(value.to_string()))
    }

    fn visit_f64<E>(self, value: f64) -> Result<Node, E> {
        Ok(Node::Text(value.to_string()))
    }

    fn visit_str<E>(self, value: &str) -> Result<Node, E> {
        Ok(Node::Text(value.to_owned()))
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut source: A) -> Result<Node, A::Error> {
        let (mut items, mut before) = (Vec::new(), self.nodes);
        while let Some(item) = source.next_element_seed(&mut *self)? {
            if (self.take)(&item).ok_or_else(|| Error::custom("stopped"))? {
                self.nodes = before;
            } else {
                items.push(item);
                before = self.nodes;
            }
        }
        Ok(Node::List(items))
    }

    fn visit_map<A: MapAccess<'de>>(self, mut source: A) -> Result<Node, A::Error> {
        let mut fields = Vec::new();
        while let Some(mut name) = source.next_key::<String>()? {
            name.retain(char::is_alphanumeric);
            name.make_ascii_lowercase();
            fields.push((name, source.next_value_seed(&mut *self)?));
        }
        Ok(Node::Object(fields))
    }
}
