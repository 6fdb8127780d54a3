//! What may be written at each place of a YAML file, taken from the types that read it.

use std::collections::HashMap;
use std::sync::LazyLock;

use indexmap::IndexMap;
use schemars::SchemaGenerator;
use serde_json::Value;

use crate::load::ScenarioFile;
use crate::rules::{ListEdit, RuleFile};

static FORMS: LazyLock<Forms> = LazyLock::new(Forms::new);

/// The shapes that one value may take.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Form(usize);

struct Forms {
    list: Vec<Shapes>,
    rules: Form,
    scenario: Form,
    list_edit: Form,
}

#[derive(Default)]
struct Shapes {
    keys: IndexMap<String, Form>,
    /// Of each value, in a map whose keys are the author's.
    entry: Option<Form>,
    item: Option<Form>,
    /// The values that it is limited to.
    words: Vec<String>,
    takes_text: bool,
    is_steps: bool,
}

impl Form {
    pub fn rules() -> Self {
        FORMS.rules
    }

    pub fn scenario() -> Self {
        FORMS.scenario
    }

    /// A variant's changes to a list of steps.
    pub fn list_edit() -> Self {
        FORMS.list_edit
    }

    pub fn keys(self) -> impl Iterator<Item = &'static str> + Clone {
        self.shapes().keys.keys().map(String::as_str)
    }

    pub fn key(self, key: &str) -> Option<Self> {
        self.shapes().keys.get(key).copied()
    }

    pub fn entry(self) -> Option<Self> {
        self.shapes().entry
    }

    pub fn item(self) -> Option<Self> {
        self.shapes().item
    }

    pub fn words(self) -> &'static [String] {
        &self.shapes().words
    }

    pub fn takes_text(self) -> bool {
        self.shapes().takes_text
    }

    pub fn is_steps(self) -> bool {
        self.shapes().is_steps
    }

    fn shapes(self) -> &'static Shapes {
        &FORMS.list[self.0]
    }
}

impl Forms {
    fn new() -> Self {
        let mut generator = SchemaGenerator::default();
        let roots = [
            generator.subschema_for::<RuleFile>(),
            generator.subschema_for::<ScenarioFile>(),
            generator.subschema_for::<ListEdit>(),
        ];
        let mut builder = Builder {
            definitions: generator.definitions(),
            list: vec![],
            known: HashMap::new(),
        };
        let [rules, scenario, list_edit] = roots.each_ref().map(|it| builder.form(it.as_value()));
        Self {
            list: builder.list,
            rules,
            scenario,
            list_edit,
        }
    }
}

struct Builder<'a> {
    definitions: &'a serde_json::Map<String, Value>,
    list: Vec<Shapes>,
    /// By the schemas that each allows. Steps hold steps, so this is what makes the building end.
    known: HashMap<Vec<&'a Value>, Form>,
}

impl<'a> Builder<'a> {
    fn form(&mut self, schema: &'a Value) -> Form {
        let choices = self.choices(schema);
        if let Some(&form) = self.known.get(&choices) {
            return form;
        }
        let form = Form(self.list.len());
        self.list.push(Shapes::default());
        self.known.insert(choices.clone(), form);
        let mut shapes = Shapes::default();
        for choice in choices {
            self.allow(choice, &mut shapes);
        }
        self.list[form.0] = shapes;
        form
    }

    /// The plain schemas that one allows, through references and alternatives.
    fn choices(&self, schema: &'a Value) -> Vec<&'a Value> {
        let name = schema["$ref"].as_str().and_then(|it| it.rsplit('/').next());
        if let Some(definition) = name.and_then(|name| self.definitions.get(name)) {
            return self.choices(definition);
        }
        match schema["anyOf"].as_array().or(schema["oneOf"].as_array()) {
            Some(choices) => choices.iter().flat_map(|it| self.choices(it)).collect(),
            None => vec![schema],
        }
    }

    fn allow(&mut self, schema: &'a Value, shapes: &mut Shapes) {
        for (key, value) in schema["properties"].as_object().into_iter().flatten() {
            shapes.keys.insert(key.clone(), self.form(value));
        }
        let mut inner = |keyword| {
            schema[keyword]
                .is_object()
                .then(|| self.form(&schema[keyword]))
        };
        shapes.entry = shapes.entry.or(inner("additionalProperties"));
        shapes.item = shapes.item.or(inner("items"));
        shapes.is_steps |= self.definitions.get("StepSpec") == Some(schema);

        let listed = schema["enum"].as_array().into_iter().flatten();
        let words = Vec::from_iter(listed.chain([&schema["const"]]).filter_map(Value::as_str));
        let types = schema["type"].as_array().into_iter().flatten();
        let types = Vec::from_iter(types.chain([&schema["type"]]).filter_map(Value::as_str));
        if !words.is_empty() {
            shapes.words.extend(words.into_iter().map(str::to_owned));
        } else if types.contains(&"string") {
            shapes.takes_text = true;
        } else if types.contains(&"boolean") {
            shapes.words.extend(["true", "false"].map(str::to_owned));
        }
    }
}
