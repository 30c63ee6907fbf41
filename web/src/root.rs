//! The one component that holds the state, and keeps the browser in step with it.

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;
use yew::prelude::*;

use crate::platform::address::{self, AddressBar};
use crate::platform::chores::Chores;
use crate::platform::search::Searcher;
use crate::platform::storage::{self, Device, LANGUAGE_KEY, PLACE_KEY, THEME_KEY};
use crate::platform::wake_lock::WakeLock;
use crate::platform::{document, files, host};
use crate::state::desk::{DeskAction, SearchState};
use crate::state::position::{Mode, Position};
use crate::state::shelf::{self, Store};
use crate::state::{Action, App, Notice, Sheet, Theme, place};
use crate::tasks::{self, Task};
use crate::text::{self, Language};
use crate::view::{self, Ui};

const NEWS_MS: u32 = 5000;
/// A search that nobody watches would otherwise drain the battery.
const SEARCH_PAUSES_AFTER_MS: u32 = 60_000;

#[derive(Clone, Debug, PartialEq)]
pub enum Message {
    /// Changes the state.
    Action(Action),
    /// Needs the browser first.
    Task(Task),
    Navigated,
    HostChanged,
    StoreChanged,
    SearchReplied(Option<JsValue>),
}

pub struct Root {
    pub app: App,
    pub address_bar: AddressBar,
    pub chores: Chores,
    pub send: Callback<Message>,
    searcher: Searcher,
    /// The position that the address bar holds.
    written: Option<Position>,
    /// The scroll and focus follow a change once it is drawn.
    moved: Option<Movement>,
    announced_offline: bool,
    wake_lock: Option<WakeLock>,
    news_timer: Option<Timeout>,
    search_timer: Option<Timeout>,
    _listeners: Vec<EventListener>,
}

#[derive(Clone, Copy)]
enum Movement {
    ToAnotherScreen,
    WithinPuzzle,
}

impl Component for Root {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let send = context.link().callback(std::convert::identity);
        let sender = |message: Message| {
            let send = send.clone();
            move || send.emit(message.clone())
        };
        let mut listeners = vec![
            host::on_change(sender(Message::HostChanged)),
            storage::on_change_elsewhere(sender(Message::StoreChanged)),
        ];
        listeners
            .extend(files::on_paste_or_drop(&send.reform(|incoming| Task::Read(incoming).into())));
        let language = Device.get(LANGUAGE_KEY).unwrap_or_else(document::browser_language);
        let theme = Theme::from_name(&Device.get(THEME_KEY).unwrap_or_default());
        let mut root = Self {
            app: App::new(Language::from_tag(&language), theme),
            address_bar: AddressBar::new(sender(Message::Navigated)),
            chores: Chores::default(),
            searcher: Searcher::new(send.reform(Message::SearchReplied)),
            send,
            written: None,
            moved: None,
            announced_offline: false,
            wake_lock: None,
            news_timer: None,
            search_timer: None,
            _listeners: listeners,
        };
        Component::update(&mut root, context, Message::Navigated);
        root.moved = None;
        root
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Action(action) => self.apply(action),
            Message::Task(task) => tasks::perform(self, task),
            Message::Navigated => self.open_entry(),
            Message::StoreChanged => self.load_store(),
            Message::HostChanged => {
                if host::status().just_installed
                    && !std::mem::replace(&mut self.announced_offline, true)
                {
                    self.apply(Action::OfflineReady(true));
                }
            }
            Message::SearchReplied(reply) => match self.searcher.take_reply(reply) {
                Some((puzzle, report)) => self.apply(Action::Searched(puzzle, report)),
                None => self.apply(Action::Desk(DeskAction::Search(SearchState::Failed))),
            },
        }
        self.keep_place();
        self.steer_search();
        let following =
            self.app.desk().is_some_and(|desk| matches!(desk.now().mode, Mode::Follow(_)));
        if following != self.wake_lock.is_some() {
            self.wake_lock = following.then(WakeLock::acquire);
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        view::page(
            &Ui { language: self.app.language, send: self.send.clone() },
            &self.app,
            host::status(),
        )
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let language = self.app.language;
        let title = match self.app.desk() {
            Some(desk) => format!("{} · Lockstep", text::title(language, desk.puzzle())),
            None => language.say(text::APP_TITLE).into(),
        };
        document::describe(&title, language.tag(), self.app.theme.name());
        document::set_dialog_open(self.app.sheet.is_some());
        match self.app.sheet {
            Some(Sheet::Text { file_name: None, .. }) => {
                document::find(".handout").iter().for_each(document::select_text)
            }
            Some(Sheet::Save) => document::rescue_focus("dialog input"),
            Some(_) => document::rescue_focus("dialog .close"),
            None => {}
        }
        match self.moved.take() {
            Some(Movement::ToAnotherScreen) => {
                document::scroll_to_top();
                document::rescue_focus("h1");
            }
            Some(Movement::WithinPuzzle) => {
                document::reveal(".lattice:not(.five), .tile.next");
                document::rescue_focus(".panel");
            }
            None => {}
        }
    }
}

impl Root {
    pub fn apply(&mut self, action: Action) {
        match &action {
            Action::Language(language) => drop(Device.set(LANGUAGE_KEY, &language.tag()[..2])),
            Action::Theme(theme) => drop(Device.set(THEME_KEY, theme.name())),
            _ => {}
        }
        let may_bring_news =
            matches!(action, Action::Notify(_) | Action::Desk(_) | Action::OfflineReady(_));
        self.app.apply(action);
        if may_bring_news
            && (self.app.says_offline_ready || matches!(self.app.notice, Some(Notice::News(_))))
        {
            self.news_timer = Some(self.later(NEWS_MS, Action::NewsIsOld));
        }
    }

    pub fn notify(&mut self, notice: Option<Notice>) {
        self.apply(Action::Notify(notice));
    }

    pub fn visit(&mut self, link: String, place: Option<String>) {
        self.address_bar.push(&link, place.as_deref());
        self.open(link, place);
    }

    fn open_entry(&mut self) {
        let Some(newer) = address::take_newer_place() else {
            return self.open(address::fragment(), address::place());
        };
        let link = place::link_of(&newer).unwrap_or_default().to_owned();
        self.address_bar.replace(newer.clone());
        self.open(link, Some(newer));
    }

    fn open(&mut self, address: String, place: Option<String>) {
        let lesson = place.as_deref().and_then(place::lesson_in);
        self.app.apply(Action::Open { address, place });
        self.written = self.app.desk().map(|desk| desk.now().clone());
        self.moved = Some(Movement::ToAnotherScreen);
        self.load_store();
        // A search may end in another plan, and so in another lesson.
        let is_settled = self.app.desk().is_some_and(|desk| !desk.is_open_to_search());
        if let Some((mirror, index)) = lesson.filter(|_| is_settled) {
            tasks::perform(self, Task::Lesson { mirror, index });
        }
    }

    pub fn load_store(&mut self) {
        self.app.shelf = shelf::load(&Device);
        self.app.last_place = Device.get(PLACE_KEY);
    }

    /// Only a change is written, so a glance at another puzzle does not cost
    /// the player their "continue".
    fn keep_place(&mut self) {
        let Some(now) = self.app.desk().map(|desk| desk.now()) else { return };
        if self.written.as_ref().is_some_and(|written| written.is_at(now)) {
            return;
        }
        self.written = Some(now.clone());
        self.moved = Some(Movement::WithinPuzzle);
        self.search_timer = None;
        let place = place::encode(now);
        Device.set(PLACE_KEY, &place);
        self.address_bar.replace(place);
    }

    fn steer_search(&mut self) {
        let wanted = self.app.desk().and_then(|desk| desk.to_search());
        self.searcher.steer(wanted);
        if wanted.is_none() {
            self.search_timer = None;
        } else if self.search_timer.is_none() {
            let pause = Action::Desk(DeskAction::Search(SearchState::Stopped));
            self.search_timer = Some(self.later(SEARCH_PAUSES_AFTER_MS, pause));
        }
    }

    fn later(&self, milliseconds: u32, action: Action) -> Timeout {
        let send = self.send.clone();
        Timeout::new(milliseconds, move || send.emit(action.into()))
    }
}
