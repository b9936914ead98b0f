//! The states met so far, and the moves between them.

use std::collections::HashMap;
use std::rc::Rc;

use ager_engine::{EntityId, Few};

pub type NodeId = usize;
/// An edge: the node that it leaves, and its place among that node's edges.
pub type Step = (NodeId, usize);

/// Every move that reaches the goal leads here.
pub const WON: NodeId = 0;
/// And every one that ends the story otherwise, here.
pub const LOST: NodeId = 1;
pub const START: NodeId = 2;

/// Which of a state's commands have been tried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Effort {
    #[default]
    None,
    /// Walking, and those of the next sort that have not been tried as things are.
    Novel,
    /// Those that something suggests, unless they did nothing when all that they read was as it is.
    Likely,
    /// Also waiting, and one try of each pair of things that nothing brings together.
    Thorough,
    /// Also detours, and quarrels.
    Rash,
    /// All but those that are sure to be detours.
    Direct,
    All,
}

#[derive(Debug, Default)]
pub struct Node {
    /// The edge by which it was first reached. Replaying these edges gives its very state, dice
    /// included; any other way gives only its key.
    pub parent: Option<Step>,
    pub key: u64,
    pub core: u64,
    pub room: Option<EntityId>,
    /// A digest of the room, the seat, and the point reached in a dialogue or a question.
    pub spot: u64,
    /// Whether a script takes the next line as an answer.
    pub is_asked: bool,
    pub edges: Vec<Edge>,
    pub effort: Effort,
    pub has_untried: bool,
    pub lost_a_fight: bool,
}

/// One command, or a run of them such as a fight.
#[derive(Clone, Debug)]
pub struct Edge {
    pub to: NodeId,
    pub commands: Rc<[String]>,
    /// Whom it fights.
    pub foe: Option<EntityId>,
    pub units: i64,
    pub worth: Worth,
}

/// What a move does, apart from changing the player's spot and letting time pass.
#[derive(Clone, Debug, Default)]
pub struct Worth {
    pub nature: Nature,
    /// What it adds to the core, and whose facts those are.
    pub shift: u64,
    pub touched: Few<EntityId>,
    /// A digest of each new fact, and of those that may be steps towards a win.
    pub news: Box<[u64]>,
    pub gains: Box<[u64]>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Nature {
    /// Nothing in the world suggests it, as with dropping a key or shutting a door.
    Detour,
    /// Picking a quarrel, selling what may be needed, or buying what is not.
    Drastic,
    /// It gives up something, and gets nothing yet.
    Sacrifice,
    /// It takes a way with no way back.
    OneWay,
    /// It spends money, or puts a thing where a script may look for it.
    Costly,
    /// It gives up something, and a script gives something for it.
    Trade,
    Wait,
    #[default]
    Plain,
}

pub struct Graph {
    pub nodes: Vec<Node>,
    pub by_key: HashMap<u64, NodeId>,
}

impl Graph {
    pub fn new(start: Node) -> Self {
        let key = start.key;
        let end = || Node { effort: Effort::All, ..Node::default() };
        Self { nodes: vec![end(), end(), start], by_key: HashMap::from([(key, START)]) }
    }

    /// If the key is known already, it goes on standing for the earlier node.
    pub fn add(&mut self, node: Node) -> NodeId {
        self.by_key.entry(node.key).or_insert(self.nodes.len());
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    /// The node to which edges lead that reach this one's key.
    pub fn first_like(&self, node: NodeId) -> NodeId {
        self.by_key.get(&self.nodes[node].key).copied().unwrap_or(node)
    }

    pub fn edge(&self, (from, index): Step) -> &Edge {
        &self.nodes[from].edges[index]
    }

    /// The edges by which a node was first reached, from the start.
    pub fn lineage(&self, node: NodeId) -> Vec<Step> {
        let steps =
            std::iter::successors(self.nodes[node].parent, |step| self.nodes[step.0].parent);
        let mut steps: Vec<_> = steps.collect();
        steps.reverse();
        steps
    }

    pub fn commands(&self, steps: &[Step]) -> Vec<String> {
        steps.iter().flat_map(|step| self.edge(*step).commands.iter().cloned()).collect()
    }
}
