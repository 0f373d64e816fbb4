//! Finds things in `problem.xml`.

use roxmltree::Node;

use super::SETTINGS;
use crate::error::Result;
use crate::problem::formats::root::Root;

/// The elements at `path` below `node`, as in `assets/checker`.
pub(super) fn children<'a, 'i>(node: Node<'a, 'i>, path: &str) -> Vec<Node<'a, 'i>> {
    path.split('/').fold(vec![node], |nodes, name| {
        nodes.iter().flat_map(Node::children).filter(|child| child.has_tag_name(name)).collect()
    })
}

pub(super) fn child<'a, 'i>(node: Node<'a, 'i>, path: &str) -> Option<Node<'a, 'i>> {
    children(node, path).first().copied()
}

pub(super) fn text<'a>(node: Node<'a, '_>, path: &str) -> &'a str {
    child(node, path).and_then(|child| child.text()).unwrap_or_default().trim()
}

/// It must be above 0.
pub(super) fn number(root: &Root, node: Node<'_, '_>, name: &str) -> Result<u64> {
    let text = text(node, name);
    text.parse()
        .ok()
        .filter(|&number| number > 0)
        .ok_or_else(|| root.bad_value(SETTINGS, name, text))
}

/// Refuses a path that leads out of the package.
pub(super) fn inside<'a>(root: &Root, path: &'a str) -> Result<&'a str> {
    let is_inside =
        path.split(['/', '\\']).all(|part| !matches!(part, "" | "..") && !part.contains(':'));
    is_inside.then_some(path).ok_or_else(|| root.bad_value(SETTINGS, "path", path))
}
