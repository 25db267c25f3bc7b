"""Tells what the server's dice and clocks decide from what a change does. See docs/chance.md.

Before the runs are aligned, `bystanders`, `fights`, `monsters`, `epitaphs`, `practice`, `checks`, `locks`,
`wear`, `objects`, `treasure`, `rares`, `detours` and `totals` set aside what dice may add or take away.
`pools` pairs those among themselves. `parts`, `sequels` (with `tidings`), `signs`, `lines`, `twins`, `sums`
(with `accounts` and `holdings`), `bolts`, `aims`, `amounts`, `blows`, `recoveries`, `natures`, `rounds`,
`tempers`, `defences`, `treasure`, `losses` and `odds` look for what luck cannot do to them, `verdicts`,
`enchantments`, `allies`, `mirrors`, `countdowns` and `falls` judge single values, and `timing` judges order.
"""
