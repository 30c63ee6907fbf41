//! Every sentence of the page, in English and Simplified Chinese.
//!
//! In a phrase `{0}` stands for the first argument, `{0|one|many}` for the
//! word that agrees with it, and a leading `^` asks for a capital letter.

use std::fmt::{Display, Write};

use lockstep_worker::Sentence;
use solver_core::catalogue::Name;

/// Takes both languages for each name, so a missing one fails to compile.
macro_rules! phrases {
    ($($name:ident: $english:literal, $chinese:literal;)*) => {
        $(pub const $name: super::Phrase = super::Phrase(concat!($english, "\0", $chinese));)*

        #[test]
        fn both_languages_use_the_same_arguments() {
            $(super::tests::assert_same_arguments($english, $chinese);)*
        }
    };
}

mod answer;
mod device;
mod home;
mod names;
mod pieces;
mod problems;
mod setup;
mod teach;

pub use answer::*;
pub use device::*;
pub use home::*;
pub use names::*;
pub use pieces::*;
pub use problems::*;
pub use setup::*;
pub use teach::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Chinese,
}

/// English, a NUL, then Chinese: one string is smaller in the module than two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase(&'static str);

pub type Arguments<'a> = &'a [&'a dyn Display];

impl Phrase {
    /// For a message that outlives a switch of language.
    pub fn both(self, arguments: Arguments) -> Sentence {
        [Language::English.fill(self, arguments), Language::Chinese.fill(self, arguments)]
    }
}

impl Language {
    /// From a tag such as `zh-CN`. Any language but Chinese gets English.
    pub fn from_tag(tag: &str) -> Self {
        if tag.starts_with("zh") { Self::Chinese } else { Self::English }
    }

    pub fn tag(self) -> &'static str {
        self.pick("en", "zh-Hans")
    }

    pub fn other(self) -> Self {
        if self == Self::English { Self::Chinese } else { Self::English }
    }

    pub fn say(self, phrase: Phrase) -> &'static str {
        let (english, chinese) = phrase.0.split_once('\0').unwrap_or_default();
        self.pick(english, chinese)
    }

    pub fn name(self, name: Name) -> &'static str {
        self.pick(name.english(), name.chinese())
    }

    pub fn read(self, [english, chinese]: &Sentence) -> &str {
        self.pick(english, chinese)
    }

    /// Arguments are written as they are, never searched for braces.
    pub fn fill(self, phrase: Phrase, arguments: Arguments) -> String {
        let template = self.say(phrase);
        let mut parts = template.trim_start_matches('^').split('{');
        let mut sentence = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let (placeholder, rest) = part.split_once('}').unwrap_or_default();
            let argument = arguments[usize::from(part.as_bytes()[0] - b'0')];
            let _ = match placeholder.split_once('|').and_then(|(_, forms)| forms.split_once('|')) {
                Some((one, many)) => {
                    sentence.write_str(if argument.to_string() == "1" { one } else { many })
                }
                None => write!(sentence, "{argument}"),
            };
            sentence += rest;
        }
        if let Some(first) = sentence.get_mut(..1).filter(|_| template.starts_with('^')) {
            first.make_ascii_uppercase();
        }
        sentence
    }

    pub fn list(self, items: &[String]) -> String {
        items.join(self.pick(", ", "、"))
    }

    fn pick<'a>(self, english: &'a str, chinese: &'a str) -> &'a str {
        if self == Self::English { english } else { chinese }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    pub fn assert_same_arguments(english: &str, chinese: &str) {
        let used = |phrase: &str| {
            (0..10).filter(|n| phrase.contains(&format!("{{{n}}}"))).collect::<Vec<_>>()
        };
        assert_eq!(used(english), used(chinese), "{english} / {chinese}");
    }

    #[test]
    fn a_noun_agrees_with_its_number() {
        assert_eq!(Language::English.fill(STRIKES, &[&1]), "1 strike");
        assert_eq!(Language::English.fill(STRIKES, &[&11]), "11 strikes");
    }

    #[test]
    fn braces_in_an_argument_stay_text() {
        assert_eq!(DELETED.both(&[&"{1} ^"]), ["Deleted “{1} ^”.", "已删除“{1} ^”。"]);
    }

    #[test]
    fn a_sentence_that_starts_with_a_name_gets_a_capital() {
        assert!(Language::English.fill(TIE_FIXED, &[&"cube 2"]).starts_with("Cube 2 "));
    }
}
