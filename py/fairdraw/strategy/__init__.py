"""Strategy charts: making one, wording it and pricing it. docs/methods/chart.md has the method.

What a chart is made of: `hold_codes`, `hold_types`, `chart`. Its words and its written form:
`words`, `draw_words`, `key`, `links`. Making one: `sections`, `bucketing`, `section_values`,
`order`, `merging`, `shortening`, `narrowing`, `making`. Its rules about the discards: `rules` and
`rule_*`. Judging one: `pricing`, `deviations`, `causes`. Which one is asked for: `choice`.
"""
