//! What seats are offered, in the words of `expect:`.

use serde_json::{Map, Value, json};

use crate::engine::Game;
use crate::players::Offer;

/// One side of an offer: its key in `expect:`, and its words.
pub(super) struct Aspect {
    pub key: &'static str,
    pub words: Vec<String>,
}

/// In the order of `OfferSpec::values`.
pub(super) fn aspects(offer: &Offer) -> [Aspect; 7] {
    let aspect = |key, words| Aspect { key, words };
    let cards = if offer.deck { offer.legal.len() } else { 0 };
    let questions = offer.questions.iter();
    let answers = questions.clone().flat_map(|question| {
        let answers = question.answers.iter();
        answers.map(|answer| format!("{}={answer}", question.name))
    });
    [
        aspect("registers", vec![offer.registers.to_string()]),
        aspect("cards", vec![cards.to_string()]),
        aspect("legal", offer.legal.clone()),
        aspect(
            "numbers",
            offer.numbers.iter().map(i32::to_string).collect(),
        ),
        aspect("locked", offer.locked.clone()),
        aspect("questions", questions.map(|it| it.name.clone()).collect()),
        aspect("answers", answers.collect()),
    ]
}

pub(super) fn deck(game: &Game) -> Aspect {
    let rules = &game.rules;
    let cards = rules.decision.deck.iter();
    let words = cards.map(|card| format!("{}@{}", rules.actions[card.action].name, card.number));
    Aspect {
        key: "deck",
        words: words.collect(),
    }
}

impl Aspect {
    /// Letter case never counts, as in moves. Order counts only where it has a meaning.
    pub fn is(&self, words: &[impl AsRef<str>]) -> bool {
        let mut both: [Vec<String>; 2] = [
            self.words.iter().map(|it| it.to_lowercase()).collect(),
            words.iter().map(|it| it.as_ref().to_lowercase()).collect(),
        ];
        if ["legal", "deck", "questions"].contains(&self.key) {
            both.iter_mut().for_each(|words| words.sort());
        }
        both[0] == both[1]
    }

    pub fn text(&self) -> String {
        in_words(&self.words)
    }
}

pub(super) fn in_words(words: &[impl AsRef<str>]) -> String {
    let words: Vec<&str> = words.iter().map(AsRef::as_ref).collect();
    if words.is_empty() {
        "nothing".to_owned()
    } else {
        format!("`{}`", words.join(" "))
    }
}

/// The first thing that two rule sets offer differently in one game.
#[derive(Clone)]
pub(super) enum OfferDifference {
    Deck([Vec<String>; 2]),
    Seat {
        round: u32,
        seat: usize,
        offers: Box<[Option<Offer>; 2]>,
    },
}

impl OfferDifference {
    pub fn of_decks(games: &[Game; 2]) -> Option<Self> {
        let [a, b] = games.each_ref().map(deck);
        (!a.is(&b.words)).then_some(Self::Deck([a.words, b.words]))
    }

    /// Each side has an entry for each seat.
    pub fn of_round(round: u32, [a, b]: [&[Option<Offer>]; 2]) -> Option<Self> {
        let differs = |(a, b): (&Option<Offer>, &Option<Offer>)| match (a, b) {
            (Some(a), Some(b)) => first_unlike(a, b).is_some(),
            _ => a.is_some() != b.is_some(),
        };
        let seat = a.iter().zip(b).position(differs)?;
        let offers = Box::new([a[seat].clone(), b[seat].clone()]);
        Some(Self::Seat {
            round,
            seat,
            offers,
        })
    }

    /// An `expect:` that holds a game to what the first side offers.
    pub fn pin(&self) -> Value {
        let (round, seat, offers) = match self {
            Self::Deck([cards, _]) => return json!({ "deck": as_text(cards) }),
            Self::Seat {
                round,
                seat,
                offers,
            } => (round, seat, offers),
        };
        let pinned = offers[0].as_ref().map_or(json!("none"), |offer| {
            let unlike = offers[1]
                .as_ref()
                .and_then(|other| first_unlike(offer, other));
            let mut values = Map::new();
            for (index, aspect) in aspects(offer).iter().enumerate() {
                let says_nothing = aspect.words.is_empty() || aspect.words == ["0"];
                if !says_nothing || unlike == Some(index) {
                    values.insert(aspect.key.to_owned(), as_text(&aspect.words));
                }
            }
            Value::Object(values)
        });
        json!({ "offers": { round.to_string(): { seat.to_string(): pinned } } })
    }

    /// What differs, and what each side has.
    pub fn describe(&self) -> (String, [String; 2]) {
        let (round, seat, offers) = match self {
            Self::Deck([a, b]) => {
                let own = |cards: &[String], others: &[String]| {
                    let extra: Vec<&String> =
                        cards.iter().filter(|it| !others.contains(it)).collect();
                    format!("{} cards; only here: {}", cards.len(), in_words(&extra))
                };
                return ("The decks differ".to_owned(), [own(a, b), own(b, a)]);
            }
            Self::Seat {
                round,
                seat,
                offers,
            } => (round, seat, offers),
        };
        let what = format!("In round {round}, seat {seat} is offered something else");
        let unlike = offers[0]
            .as_ref()
            .zip(offers[1].as_ref())
            .and_then(|(a, b)| first_unlike(a, b));
        let side = |offer: &Option<Offer>| match (offer, unlike) {
            (None, _) => "it decides nothing".to_owned(),
            (Some(_), None) => "it decides".to_owned(),
            (Some(offer), Some(index)) => {
                let aspect = &aspects(offer)[index];
                format!("{}: {}", aspect.key, aspect.text())
            }
        };
        (what, offers.each_ref().map(side))
    }
}

/// The index of the first aspect that differs.
fn first_unlike(a: &Offer, b: &Offer) -> Option<usize> {
    if a == b {
        return None;
    }
    aspects(a)
        .iter()
        .zip(aspects(b))
        .position(|(a, b)| !a.is(&b.words))
}

fn as_text(words: &[String]) -> Value {
    const WORDS_IN_A_LINE: usize = 12;
    if words.is_empty() {
        return json!([]);
    }
    let lines: Vec<String> = words
        .chunks(WORDS_IN_A_LINE)
        .map(|it| it.join(" "))
        .collect();
    json!(lines.join("\n"))
}
