//! What the runtime does not carry out in full. A card that needs any of it is refused.

use cardc_ir::{Designation, Event, Verb, Visitor, Walk, rules::AbilityRules};

/// Names the first thing in these rules that the runtime can't do.
pub fn unsupported(ability: &mut AbilityRules) -> Option<String> {
    let mut search = Search(None);
    ability.walk(&mut search);
    search.0.map(str::to_owned)
}

struct Search(Option<&'static str>);

impl Visitor for Search {
    fn event(&mut self, event: &mut Event) {
        if event.verb == Verb::Become(Designation::Initiative) {
            self.0.get_or_insert("taking the initiative");
        }
        event.walk_children(self);
    }
}
