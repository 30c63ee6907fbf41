//! The controls that every screen is made of. They are plain functions and
//! not components, each of which would add kilobytes to the download.

use std::ops::RangeInclusive;

use yew::prelude::*;

use crate::platform::files::{self, File};
use crate::platform::input;
use crate::root::Message;
use crate::state::desk::DeskAction;
use crate::state::follow::FollowAction;
use crate::state::play::PlayAction;
use crate::state::teach::TeachAction;
use crate::state::{Action, Notice, Sheet};
use crate::tasks::Task;
use crate::text::{self, Arguments, Language, Phrase};

#[derive(Clone, PartialEq)]
pub struct Ui {
    pub language: Language,
    pub send: Callback<Message>,
}

macro_rules! messages_from {
    ($($source:ty => $wrap:expr;)*) => {
        $(impl From<$source> for Message {
            fn from(source: $source) -> Self {
                $wrap(source).into()
            }
        })*
    };
}

messages_from! {
    Action => Message::Action;
    Task => Message::Task;
    DeskAction => Action::Desk;
    FollowAction => DeskAction::Follow;
    TeachAction => DeskAction::Teach;
    PlayAction => DeskAction::Play;
    Sheet => |sheet| Action::Sheet(Some(sheet));
    Notice => |notice| Action::Notify(Some(notice));
}

/// What a file button takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Files {
    One,
    Several,
    Screenshot,
}

/// A button's content, and what a screen reader says in its place.
pub struct Button {
    class: &'static str,
    content: Html,
    label: Option<AttrValue>,
    pressed: Option<bool>,
    enabled: bool,
}

impl Button {
    pub fn new(class: &'static str, content: impl Into<Html>) -> Self {
        Self { class, content: content.into(), label: None, pressed: None, enabled: true }
    }

    pub fn labelled(self, label: impl Into<AttrValue>) -> Self {
        Self { label: Some(label.into()), ..self }
    }

    pub fn pressed(self, pressed: bool) -> Self {
        Self { pressed: Some(pressed), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Self {
        Self { enabled, ..self }
    }

    /// A disabled button stays focusable, so that undoing to the very start
    /// does not throw a keyboard's user out of the toolbar.
    pub fn sends(self, ui: &Ui, message: Message) -> Html {
        html! {
            <button type="button" class={self.class} aria-label={self.label.clone()} title={self.label}
                aria-pressed={self.pressed.map(flag)} aria-disabled={(!self.enabled).then_some("true")}
                onclick={self.enabled.then(|| ui.on_click(message))}>{self.content}</button>
        }
    }
}

pub fn flag(value: bool) -> &'static str {
    if value { "true" } else { "false" }
}

pub fn element(tag: &'static str, class: &'static str, children: Vec<Html>) -> Html {
    html! { <@{tag} class={class}>{children}</@> }
}

pub fn group(class: &'static str, children: Vec<Html>) -> Html {
    element("div", class, children)
}

pub fn paragraph(class: &'static str, content: impl Into<Html>) -> Html {
    element("p", class, vec![content.into()])
}

pub fn span(class: &'static str, content: impl Into<Html>) -> Html {
    element("span", class, vec![content.into()])
}

/// A line with a smaller one below it.
pub fn two_lines(first: impl Into<Html>, second: impl Into<Html>) -> Html {
    element("span", "lines", vec![span("", first), element("small", "", vec![second.into()])])
}

impl Ui {
    pub fn say(&self, phrase: Phrase) -> &'static str {
        self.language.say(phrase)
    }

    pub fn fill(&self, phrase: Phrase, arguments: Arguments) -> String {
        self.language.fill(phrase, arguments)
    }

    pub fn on_click(&self, message: Message) -> Callback<MouseEvent> {
        self.send.reform(move |_| message.clone())
    }

    pub fn on_input(&self, action: fn(String) -> Action) -> Callback<InputEvent> {
        self.send.reform(move |event: InputEvent| action(input::field_text(&event)).into())
    }

    pub fn button(&self, class: &'static str, phrase: Phrase, message: Message) -> Html {
        Button::new(class, self.say(phrase)).sends(self, message)
    }

    /// The style sheet draws the icon, by `class`.
    pub fn icon(&self, class: &'static str, phrase: Phrase) -> Button {
        Button::new(class, Html::default()).labelled(self.say(phrase))
    }

    pub fn note(&self, phrase: Phrase) -> Html {
        paragraph("note", self.say(phrase))
    }

    pub fn heading(&self, tag: &'static str, phrase: Phrase) -> Html {
        element(tag, "", vec![self.say(phrase).into()])
    }

    pub fn file_button(
        &self,
        phrase: Phrase,
        kind: Files,
        task: fn(Vec<File>) -> Option<Task>,
    ) -> Html {
        let (send, screenshot) = (self.send.clone(), kind == Files::Screenshot);
        let onchange = move |event: Event| {
            if let Some(task) = task(files::chosen(&event)) {
                send.emit(task.into());
            }
        };
        html! {
            <label class={if screenshot { "icon photo" } else { "button" }}>
                {span("", self.say(phrase))}
                <input type="file" class="unseen" multiple={kind == Files::Several} aria-label={self.say(phrase)} {onchange}
                    accept={screenshot.then_some("image/*")} data-screenshot={screenshot.then_some("")} />
            </label>
        }
    }

    /// A number to step or type. `None` is one that was not given yet.
    pub fn stepper(
        &self,
        phrase: Phrase,
        value: Option<usize>,
        range: RangeInclusive<usize>,
        message: impl Fn(usize) -> Message + 'static,
    ) -> Html {
        self.stepper_boxed(phrase, value, range, Box::new(message))
    }

    fn stepper_boxed(
        &self,
        phrase: Phrase,
        value: Option<usize>,
        range: RangeInclusive<usize>,
        message: Box<dyn Fn(usize) -> Message>,
    ) -> Html {
        let (name, least) = (self.say(phrase), *range.start());
        let step = |class, label, to: usize| {
            let button = Button::new(class, Html::default()).labelled(self.fill(label, &[&name]));
            button.enabled(range.contains(&to)).sends(self, message(to.clamp(least, *range.end())))
        };
        let fewer =
            step("icon minus", text::FEWER, value.map_or(0, |value| value.saturating_sub(1)));
        let more = step("icon plus", text::MORE, value.map_or(least, |value| value + 1));
        let onchange = self.send.reform(move |event: Event| {
            let typed = input::field_text(&event);
            match typed.trim().parse().ok().filter(|number| range.contains(number)) {
                Some(number) => message(number),
                None => {
                    Notice::Problem(text::OUT_OF_RANGE.both(&[&name, &least, range.end(), &typed]))
                        .into()
                }
            }
        });
        let shown = value.map(|value| value.to_string()).unwrap_or_default();
        // A `value` would wipe what is being typed whenever a search reports.
        let field = html! {
            <input key={shown.clone()} ~defaultValue={shown} inputmode="numeric" placeholder="?" aria-label={name} {onchange} />
        };
        group("stepper", vec![span("", name), fewer, field, more])
    }
}
