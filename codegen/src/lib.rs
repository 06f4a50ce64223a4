//! Internal to cardc, with no stable interface: IR to rules.
