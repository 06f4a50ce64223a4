//! Internal to cardc, with no stable interface: scripted and random games.
