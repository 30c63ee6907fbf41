//! Sentences in English and Simplified Chinese.
//!
//! In a phrase `{0}` stands for the first argument, `{0|one|many}` for the
//! word that agrees with it, and a leading `^` asks for a capital letter.

use std::fmt::Display;

use solver_core::catalogue::Name;

/// Takes both languages for each name, so a missing one fails to compile.
#[macro_export]
macro_rules! phrases {
    ($($name:ident: $english:literal, $chinese:literal;)*) => {
        $(pub const $name: $crate::Phrase = $crate::Phrase(concat!($english, "\0", $chinese));)*

        #[test]
        fn both_languages_use_the_same_arguments() {
            $(assert!($crate::uses_same_arguments($english, $chinese), "{}", stringify!($name));)*
        }
    };
}

/// One sentence in English and in Chinese.
pub type Sentence = [String; 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Chinese,
}

/// English, a NUL, then Chinese: one string is smaller in the module than two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Phrase(pub &'static str);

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
            let argument = arguments[usize::from(part.as_bytes()[0] - b'0')].to_string();
            let follows_han = sentence.ends_with(|last| ('一'..='鿿').contains(&last));
            if follows_han && argument.starts_with(|first: char| first.is_ascii_digit()) {
                sentence.push(' ');
            }
            sentence +=
                match placeholder.split_once('|').and_then(|(_, forms)| forms.split_once('|')) {
                    Some((one, _)) if argument == "1" => one,
                    Some((_, many)) => many,
                    None => &argument,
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

/// For the test that [`phrases!`] writes.
pub fn uses_same_arguments(english: &str, chinese: &str) -> bool {
    (0..10)
        .map(|index| format!("{{{index}}}"))
        .all(|name| english.contains(&name) == chinese.contains(&name))
}

#[cfg(test)]
mod tests {
    use super::*;

    phrases! {
        COUNT: "{0} {0|strike|strikes}", "打 {0} 下";
        STRUCK: "^{0} was struck", "打了{0}，{0}动了";
    }

    #[test]
    fn a_noun_agrees_with_its_number() {
        assert_eq!(COUNT.both(&[&1]), ["1 strike", "打 1 下"]);
        assert_eq!(COUNT.both(&[&11]), ["11 strikes", "打 11 下"]);
    }

    #[test]
    fn braces_in_an_argument_stay_text() {
        assert_eq!(Language::English.fill(COUNT, &[&"{1} ^"]), "{1} ^ strikes");
    }

    #[test]
    fn a_sentence_that_starts_with_a_name_gets_a_capital() {
        assert_eq!(Language::English.fill(STRUCK, &[&"cube 2"]), "Cube 2 was struck");
    }

    #[test]
    fn a_number_is_set_off_from_the_chinese_before_it() {
        assert_eq!(Language::Chinese.fill(STRUCK, &[&"2 号方块"]), "打了 2 号方块，2 号方块动了");
    }
}
