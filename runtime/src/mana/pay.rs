//! Paying the mana of a total cost (601.2g, 601.2h): from the pool, from sources, and with objects that help.

use cardc_ir::{Link, Verb, Zone};
use smallvec::SmallVec;

use super::{
    purse::{Means, Origin, Payment, Purse},
    solver::{Mask, Need, solve},
    sources::type_of,
};
use crate::{
    Answer, Choice, Game, Illegal, Kind, ObjectId, PlayerId, Question, Reason,
    engine::{Engine, Prompt},
    events::Happening,
    fault::Legality,
    interpret::{Claim, Reserved},
    query::{Frame, Value},
    state::Ids,
};

impl Engine<'_> {
    /// Makes the choices of a payment, and changes nothing. One that could go wrong is tried out with `goes_well`.
    pub fn plan_payment(
        &mut self,
        mut need: Need,
        purse: &Purse,
        reserved: &Reserved,
        prompt: Prompt,
        goes_well: &dyn Fn(&Game, &Payment) -> bool,
    ) -> Result<Payment, Illegal> {
        let (Prompt { player, source, .. }, mut life) = (prompt, 0);
        while let Some(place) = need.phyrexian() {
            let lives = self.game.spare_lives(player, reserved) - life / 2;
            let can = |with_life: bool| {
                (lives > 0 || !with_life)
                    && purse.can_pay(&need.settling(place, with_life), lives - i32::from(with_life), reserved)
            };
            let (by_mana, by_life) = (can(false), can(true));
            let constraint = |_: &Game, answer: &Answer| {
                Reason::Mana.unless(if *answer == Answer::Yes(true) { by_life } else { by_mana })
            };
            Reason::Mana.unless(by_mana || by_life)?;
            let with_life =
                self.ask(Kind::Phyrexian.of(player, source), Question::YesNo, Answer::Yes(!by_mana), &constraint)
                    == Answer::Yes(true);
            life += 2 * i32::from(with_life);
            need = need.settling(place, with_life);
        }
        let need = self.choose_spending(need, purse, reserved, prompt);
        let means = Means::all(reserved);
        let mut payment = purse
            .best(&need, Means { helpers: Some(&[]), ..means })
            .or_else(|| purse.best(&need, means))
            .ok_or(Reason::Mana)?;
        let mut helpers: Ids = payment.helpers.iter().map(|helper| helper.id).collect();
        if !purse.helpers.is_empty() {
            let options: Ids = purse.helpers.iter().map(|helper| helper.id).collect();
            let is_valid =
                |_: &Game, ids: &[ObjectId]| purse.solve(&need, Means { helpers: Some(ids), ..means }).is_some();
            helpers =
                self.pick_objects(Kind::Helpers.of(player, source), &options, (0, options.len()), &helpers, &is_valid);
            payment = purse.best(&need, Means { helpers: Some(&helpers), ..means }).ok_or(Reason::Mana)?;
        }
        let works =
            |game: &Game, payment: &Payment| payment.is_sure || goes_well(game, &Payment { life, ..payment.clone() });
        if !payment.orders.is_empty() && (self.players.picks_payments() || !works(self.game, &payment)) {
            let mut payments = purse.alternatives(self.game, payment, Means { helpers: Some(&helpers), ..means });
            // If none works with the default choices, the best still may with others.
            let first = payments.iter().position(|payment| works(self.game, payment));
            payments.rotate_left(first.unwrap_or(0));
            let options: Vec<_> = payments.iter().map(|payment| Choice::Payment(payment.sources().collect())).collect();
            let picked = if self.players.picks_payments() { self.pick_index(prompt, &options) } else { None };
            payment = payments.swap_remove(picked.unwrap_or(0));
        }
        Ok(Payment { life, ..payment })
    }

    /// Activates the mana abilities, and spends the mana. Returns how much of each type that was.
    pub fn make_payment(
        &mut self,
        payment: &Payment,
        player: PlayerId,
        purpose: Option<&Happening>,
        frame: &Frame,
    ) -> Result<[i32; 6], Illegal> {
        for (place, order) in payment.orders.iter().enumerate() {
            let reserved = self.reserved.clone();
            if !payment.is_sure {
                for later in &payment.orders[place + 1..] {
                    self.reserved.take(if later.taps { Claim::all() } else { Claim::MOVE }, &[later.ability.source]);
                }
                self.reserved.take(Claim::all(), &payment.helpers.iter().map(|helper| helper.id).collect::<Ids>());
            }
            let wanted = order.wanted.iter().filter_map(|&unit| type_of(unit)).collect();
            let outer = std::mem::replace(&mut self.wanted, wanted);
            let result = self.nested(|engine| Some(engine.activate_for_payment(player, order)));
            (self.wanted, self.reserved) = (outer, reserved);
            result.unwrap_or(Err(Reason::Mana.into()))?;
        }
        let spent = self.spend(payment, &[], player, purpose)?;
        let (mut tapped, mut exiled, mut events) = (Ids::new(), Ids::new(), Vec::new());
        for helper in &payment.helpers {
            let ids = if helper.is_exiled { &mut exiled } else { &mut tapped };
            ids.push(helper.id);
            let event = if helper.is_exiled {
                self.game.movement(helper.id, Zone::Exile)
            } else {
                Happening::new(Verb::Tap).what(helper.id)
            };
            events.push(event.by(player.id()));
        }
        events.extend((payment.life > 0).then(|| Happening::new(Verb::PayLife).by(player.id()).amount(payment.life)));
        Reason::Mana.unless(events.iter().all(|event| self.game.is_still_payable(event)))?;
        self.perform(events);
        if let Some(spell) = purpose.and_then(|purpose| purpose.what).filter(|&id| id == frame.this) {
            let exiled: Ids = exiled.iter().filter_map(|&id| self.game[id].next).collect();
            for (link, ids) in [(Link::Paid, tapped), (Link::Exiled, exiled)] {
                if !ids.is_empty() && (link == Link::Exiled || self.game[spell].link(link).is_none()) {
                    self.game.link(frame.scope(), link, Value::of(ids));
                }
            }
        }
        Ok(spent)
    }

    /// Takes the mana from the pool, and first of all mana like the `funds`.
    fn spend(
        &mut self,
        payment: &Payment,
        funds: &[Mask],
        player: PlayerId,
        purpose: Option<&Happening>,
    ) -> Result<[i32; 6], Illegal> {
        let mut spent = [0; 6];
        if payment.need.size() == 0 {
            return Ok(spent);
        }
        let mut purse = self.game.pool_purse(player, purpose);
        purse.helpers.clone_from(&payment.helpers);
        self.sort_earmarked(&mut purse, payment, player, purpose);
        for (front, &fund) in funds.iter().enumerate() {
            let rest = purse.pool.get_mut(front..).unwrap_or_default();
            if let Some(place) = rest.iter().position(|(_, unit)| type_of(unit.units[0]) == type_of(fund)) {
                rest[..=place].rotate_right(1);
            }
        }
        let (helpers, reserved): (Ids, _) =
            (payment.helpers.iter().map(|helper| helper.id).collect(), Reserved::default());
        let (offers, origins) = purse.offers(Means { helpers: Some(&helpers), ..Means::all(&reserved) });
        let plan = solve(&payment.need, payment.widen, &offers).ok_or(Reason::Mana)?;
        let place_of = |source: usize| if let Origin::Pool(place) = origins[source] { Some(place) } else { None };
        let mut places: SmallVec<[usize; 8]> = plan.iter().filter_map(|draw| place_of(draw.source)).collect();
        places.sort_unstable();
        for place in places.into_iter().rev() {
            let unit = self.game.seat_mut(player).pool.remove(place);
            spent[unit.kind as usize] += 1;
            if let Some(spell) = purpose.filter(|purpose| purpose.verb == Verb::Cast).and_then(|purpose| purpose.what) {
                let record = &mut self.game[spell].memory_mut().cast;
                record.sources.push(unit.source);
                record.earmarks.extend(unit.earmark);
            }
        }
        Ok(spent)
    }

    /// Mana with a rider is spent first or last, as its player says if other mana of its type would do.
    fn sort_earmarked(&mut self, purse: &mut Purse, payment: &Payment, player: PlayerId, purpose: Option<&Happening>) {
        if self.game.seat(player).pool.iter().all(|unit| unit.earmark.is_none()) {
            return;
        }
        let pool = self.game.seat(player).pool.clone();
        let has_spare = crate::query::count(purse.pool.len()) > payment.need.size();
        purse.pool.sort_by_cached_key(|&(place, _)| {
            let unit = &pool[place];
            let Some(earmark) = &unit.earmark else { return 1 };
            let is_useful = self.game.rides_on(&earmark.rider, purpose, earmark.frame.scope());
            let is_choice =
                has_spare && pool.iter().any(|other| other.kind == unit.kind && other.source != unit.source);
            let comes_first =
                if is_choice { self.confirm(Kind::May.of(player, unit.source), is_useful) } else { is_useful };
            if comes_first { 0 } else { 2 }
        });
    }

    /// Pays the mana that a mana ability costs, in the middle of another payment: from the pool, which that has filled.
    pub fn spend_from_pool(&mut self, need: Need, funds: &[Mask], player: PlayerId, purpose: &Happening) -> Legality {
        self.spend(&Payment { need, ..Payment::default() }, funds, player, Some(purpose)).map(drop)
    }
}
