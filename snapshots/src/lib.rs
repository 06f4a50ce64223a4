//! Internal to cardc, with no stable interface: the pinned output for every card.
