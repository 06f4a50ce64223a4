//! Internal to cardc, with no stable interface: card text to IR.
