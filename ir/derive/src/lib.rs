//! Internal to cardc, with no stable interface: the attribute that makes a type a node of the IR.
