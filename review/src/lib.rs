//! Internal to cardc, with no stable interface: reports and diffs.
