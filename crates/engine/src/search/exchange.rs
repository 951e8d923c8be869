//! Static exchange evaluation: what a move wins once both sides have finished taking on its square.

/// `won` is what the move takes, and `exposed` the worth of the piece that it leaves there.
/// `next_taker` uses up the cheapest remaining attacker of each side in turn, beginning with the
/// opponent's, and gives its worth. Either side may stop when going on would cost it.
pub(crate) fn balance(won: i32, exposed: i32, next_taker: &mut impl FnMut() -> Option<i32>) -> i32 {
    won - next_taker().map_or(0, |taker| balance(exposed, taker, next_taker).max(0))
}

#[cfg(test)]
mod tests {
    use super::balance;

    #[test]
    fn each_side_takes_only_while_it_pays() {
        let after = |won, exposed, takers: &[i32]| {
            balance(won, exposed, &mut {
                let mut left = takers.iter().copied();
                move || left.next()
            })
        };
        assert_eq!(after(1, 9, &[]), 1);
        assert_eq!(after(1, 9, &[1]), -8);
        assert_eq!(after(1, 3, &[9, 5]), 1, "a queen will not take a defended knight");
        assert_eq!(after(5, 5, &[5, 5]), 5);
    }
}
