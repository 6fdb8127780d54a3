//! An expression as it was written. Every range is in bytes of its source.

use std::ops::Range;

#[derive(Clone, Debug)]
pub(crate) struct Expression {
    pub form: Form,
    /// Includes any brackets round it.
    pub range: Range<usize>,
}

#[derive(Clone, Debug)]
pub(crate) enum Form {
    Number(i32),
    Name(String),
    Call(Name, Vec<Argument>),
    /// `a.b` or `a.f(x)`: the right side is a name or a call.
    Member(Box<Expression>, Box<Expression>),
    Not(Box<Expression>),
    Negate(Box<Expression>),
    Binary(Operator, Box<Expression>, Box<Expression>),
    If {
        then: Box<Expression>,
        test: Box<Expression>,
        otherwise: Box<Expression>,
    },
}

#[derive(Clone, Debug)]
pub(crate) struct Name {
    pub text: String,
    pub range: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Operator {
    Or,
    And,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
}

impl Operator {
    pub(super) const ALL: [Self; 13] = {
        use Operator::*;
        [
            Or,
            And,
            Equal,
            NotEqual,
            Less,
            LessOrEqual,
            Greater,
            GreaterOrEqual,
            Add,
            Subtract,
            Multiply,
            Divide,
            Remainder,
        ]
    };

    pub fn symbol(self) -> &'static str {
        match self {
            Self::Or => "or",
            Self::And => "and",
            Self::Equal => "==",
            Self::NotEqual => "!=",
            Self::Less => "<",
            Self::LessOrEqual => "<=",
            Self::Greater => ">",
            Self::GreaterOrEqual => ">=",
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide => "/",
            Self::Remainder => "%",
        }
    }
}

/// An expression and the clauses after it, such as `piece where x > 1`.
#[derive(Clone, Debug)]
pub(crate) struct Argument {
    pub value: Expression,
    pub clauses: Vec<Clause>,
}

#[derive(Clone, Debug)]
pub(crate) struct Clause {
    pub word: Word,
    /// Of the word alone.
    pub range: Range<usize>,
    pub value: Expression,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Word {
    Of,
    Where,
    Is,
    From,
    Avoiding,
    At,
    Beside,
    Along,
    LinkedTo,
    While,
    Until,
}

impl Word {
    pub const ALL: [Self; 11] = [
        Self::Of,
        Self::Where,
        Self::Is,
        Self::From,
        Self::Avoiding,
        Self::At,
        Self::Beside,
        Self::Along,
        Self::LinkedTo,
        Self::While,
        Self::Until,
    ];

    pub fn text(self) -> &'static str {
        match self {
            Self::Of => "of",
            Self::Where => "where",
            Self::Is => "is",
            Self::From => "from",
            Self::Avoiding => "avoiding",
            Self::At => "at",
            Self::Beside => "beside",
            Self::Along => "along",
            Self::LinkedTo => "linked to",
            Self::While => "while",
            Self::Until => "until",
        }
    }
}
