//! Internal to cardc, with no stable interface: readers of card files, and the bundled cards.
