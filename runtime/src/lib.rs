//! Internal to cardc, with no stable interface: the base rules of the game, and the interpreter of rules.
