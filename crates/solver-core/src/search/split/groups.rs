//! Which moves the generators tie together: a union–find.

pub(super) struct Groups {
    /// `None` for a move that no generator presses.
    parents: Vec<Option<usize>>,
}

impl Groups {
    pub(super) fn new(moves: usize) -> Self {
        Self { parents: vec![None; moves] }
    }

    /// Ties together the moves that these steps press.
    pub(super) fn join(&mut self, steps: &[u8]) {
        let mut first = None;
        for index in (0..steps.len()).filter(|&index| steps[index] != 0) {
            let root = self.root(index);
            self.parents[root] = Some(*first.get_or_insert(root));
        }
    }

    /// Each group's moves, in the given order.
    pub(super) fn list(&mut self, order: &[usize]) -> Vec<Vec<usize>> {
        let mut groups: Vec<Vec<usize>> = Vec::new();
        let mut group_of_root = vec![None; self.parents.len()];
        for &index in order {
            if self.parents[index].is_some() {
                let group = *group_of_root[self.root(index)].get_or_insert_with(|| {
                    groups.push(Vec::new());
                    groups.len() - 1
                });
                groups[group].push(index);
            }
        }
        groups
    }

    fn root(&mut self, mut index: usize) -> usize {
        while let Some(parent) = self.parents[index].filter(|&parent| parent != index) {
            self.parents[index] = self.parents[parent];
            index = parent;
        }
        index
    }
}
