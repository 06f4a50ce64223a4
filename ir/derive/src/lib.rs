//! Internal to cardc, with no stable interface: the attribute that makes a type a node of the IR.

use proc_macro::TokenStream;
use quote::quote;
use syn::{Data, DeriveInput, Field, Ident, Type, parse_macro_input, parse_quote};
use synstructure::{AddBounds, BindStyle, Structure};

/// Derives all that a node needs, so that no field can be left out of a comparison, the output or a walk.
///
/// `#[node(noun)]` also hands the node to the `Visitor` method of that name.
#[proc_macro_attribute]
pub fn node(hook: TokenStream, item: TokenStream) -> TokenStream {
    let hook = parse_macro_input!(hook as Option<Ident>);
    let mut item = parse_macro_input!(item as DeriveInput);
    match &mut item.data {
        Data::Struct(data) => data.fields.iter_mut().for_each(omit_when_empty),
        Data::Enum(data) => data.variants.iter_mut().flat_map(|variant| &mut variant.fields).for_each(omit_when_empty),
        Data::Union(_) => {}
    }

    let mut structure = Structure::new(&item);
    structure.bind_with(|_| BindStyle::RefMut).add_bounds(AddBounds::Generics);
    let children = structure.each(|child| quote!(crate::Walk::walk(#child, visitor);));
    let walk = match hook {
        Some(hook) => quote!(visitor.#hook(self)),
        None => quote!(crate::Walk::walk_children(self, visitor)),
    };
    let walk = structure.gen_impl(quote! {
        gen impl crate::Walk for @Self {
            fn walk<V: crate::Visitor>(&mut self, visitor: &mut V) { #walk }
            fn walk_children<V: crate::Visitor>(&mut self, visitor: &mut V) { let _ = &visitor; match *self { #children } }
        }
    });
    let variant_fields = matches!(item.data, Data::Enum(_)).then(|| quote!(#[serde(rename_all_fields = "kebab-case")]));
    quote! {
        #[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, schemars::JsonSchema)]
        #[serde(rename_all = "kebab-case")]
        #variant_fields
        #item
        #walk
    }
    .into()
}

fn omit_when_empty(field: &mut Field) {
    let (Some(_), Type::Path(path)) = (&field.ident, &field.ty) else { return };
    let is_empty = match path.path.segments.last().map(|segment| segment.ident.to_string()).as_deref() {
        Some("Option") => "Option::is_none",
        Some("Vec") => "Vec::is_empty",
        Some("bool") => "std::ops::Not::not",
        _ => return,
    };
    field.attrs.push(parse_quote!(#[serde(default, skip_serializing_if = #is_empty)]));
}
