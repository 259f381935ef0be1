# The sentences that code writes, and the words by which it checks a model's prose.
sentences:
  space: " "
  comma: ", "
  and: "{first} and {last}"
  needs_code: >-
    That takes generated code, which needs a model of your own and Docker.
    Set ASKSALES_MODEL, then run `asksales doctor`.
  doubt: I am not sure that this is what you mean. Pick it if it is, or ask in other words.

  nothing: Nothing in the data matches.
  no_figure: "There is no figure for {metric}."
  rows: "The table lists {count} matching rows."
  one_row: One row matches.
  values: "There are {count}: {items}."
  one_value: "There is one: {items}."
  more: "{count} more"
  chart: The chart shows the result.

  # A scope says which rows a sentence is about, or is empty.
  scope: "{members}{period}"
  members: " for {x}"
  period: " in {x}"
  dates: " from {x} to {y}"
  total: "{metric}{scope} was {value}."
  total_count: "{metric}{scope} came to {value}."
  rose: "That is up {change} on {baseline} ({before})."
  fell: "That is down {change} on {baseline} ({before})."
  flat: "That is level with {baseline}."
  above: "That is {change} above {baseline} ({before})."
  below: "That is {change} below {baseline} ({before})."
  both: "{growth}, or {amount},"
  previous: the period before
  year_before: a year earlier
  other_period: the period compared
  other_rows: the rows compared
  points: "{number} points"
  share: "That is {share} of the total."
  share_of: "That is {share} of the total of {total}."

  highest: "{label} had the highest {metric}{scope}, at {value}."
  lowest: "{label} had the lowest {metric}{scope}, at {value}."
  highest_count: "{label} had the most {metric}{scope}, at {value}."
  lowest_count: "{label} had the fewest {metric}{scope}, at {value}."
  highest_tie: "{label} tied for first on {metric}{scope}, at {value}."
  lowest_tie: "{label} tied for last on {metric}{scope}, at {value}."
  highest_nth: "{label} was number {rank} by {metric}{scope}, at {value}."
  lowest_nth: "{label} was number {rank} from the bottom by {metric}{scope}, at {value}."
  next: "Next came {items}."
  item: "{label} ({value})"
  each: "{metric}: {items}."
  largest_rise: "Of these, {label} rose most ({value})."
  largest_fall: "{label} fell most ({value})."
  only_fall: "Of these, {label} fell most ({value})."

  trend: "{metric} went from {first} in {start} to {last} in {end}."
  extremes: "The high was in {high} and the low in {low}."
  month: "{month} {year}"
  part: "{part} {year}"
  year: "{year}"

  # The analyses.
  whole_rose: "{metric} rose by {change}, from {before} to {value}."
  whole_fell: "{metric} fell by {change}, from {before} to {value}."
  whole_flat: "{metric} was unchanged, at {value}."
  drivers: "The change was led by {items}."
  against: "{item} moved the other way."
  effects: "The change comes from {items}."
  effect_price: price
  effect_volume: volume
  effect_mix: mix
  effect_new: new items
  effect_lost: items no longer sold
  effect_other: other items
  attainment: "{metric} reached {share} of target: {value} against {target}."
  met: "{met} of {count} met the target. Attainment ran from {high} to {low}."
  customers: "Customers: {items}."
  status_new: "{count} new"
  status_returning: "{count} returning"
  status_lost: "{count} lost"
  namely: "Largest first: {items}."
  retention: "Net retention was {net}, and gross retention {gross}."
  concentration: "By {member}, the top {count} of {all} make up {share} of {metric}."
  largest: "The list is led by {items}."

  # Formulas in words.
  change: "change in {x}"
  growth: "growth in {x}"
  sum: "total {x}"
  avg: "average {x}"
  median: "median {x}"
  min: "minimum {x}"
  max: "maximum {x}"
  stddev: "standard deviation of {x}"
  count: "{x} count"
  rows(): rows
  corr: "the correlation of {x} and {y}"
  slope: "the slope of {x} on {y}"
  date: "{x}"
  days: "days from {x} to {y}"
  /: "{x} / {y}"
  per: "{x} per {y}"

words:
  up: [up, rose, rise, rises, risen, rising, grew, grow, grows, grown, growing, increase, increased, increases,
       increasing, gain, gained, gains, climbed, jumped, surged, soared, improved, upward]
  down: [down, fell, fall, falls, fallen, falling, drop, dropped, drops, decline, declined, declines, declining,
         decrease, decreased, decreases, decreasing, shrank, shrunk, dipped, slipped, slid, plunged, worsened, downward]
  above: [higher than, more than, greater than, larger than, better than, ahead of, above, beat, beats, exceeded,
          exceeds, outsold, outperformed]
  below: [lower than, less than, fewer than, smaller than, worse than, behind, below, trailed, trails]
  top: [highest, largest, biggest, best, most, led, leads, leading, leader, top, peak, peaked, strongest,
        came first, ranked first, ranks first, first place, number one, "#1"]
  bottom: [lowest, smallest, worst, least, fewest, weakest, bottom, came last, ranked last, ranks last, last place]
  change: [growth, change]
  from: [from]
  # Just before a figure, they say whether it is a change or a level.
  by: [by]
  to: [to]
  is: [is, are, was, were, had, has]
  total: [total, overall, in all, combined, altogether]
  # They hold one of the words above, and claim nothing.
  neutral: [make up, makes up, made up, making up, add up, adds up, up to, broken down, break down, breaks down,
            at least, at most, most of, most recent, second highest, second-highest, second largest, second-largest,
            third highest, third-highest, next highest, top two, top three, top four, top five, top ten,
            bottom two, bottom three, bottom five, bottom ten, table below, table above, first half of,
            second half of]
  # Arithmetic in words, and denials, which cannot be traced.
  untraceable: [doubled, tripled, halved, twice, hundred, hundreds, thousands, millions, billions, double, triple,
                half of, times the, times as, times more, times higher, flat, unchanged, not the, did not]
  clause: [and, but, while, whereas, followed by, then, against, versus, vs, compared]
  percent: [percent, per cent, percentage points, points, pp]
  months: [January, February, March, April, May, June, July, August, September, October, November, December]
  # What the embedded model may add to the words of the question and the fact.
  glue: [a, an, the, is, are, was, were, has, have, had, we, our, there, it, at, in, "on", of, for, with, by, to, and,
         total, sold, made, got, placed]

metrics:  # what else prose calls them
  revenue: [revenue, revenues, sales, turnover]
  profit: [profit, profits, profitable, earnings]
  cost: [cost, costs]

scales: {k: 1.0e+3, thousand: 1.0e+3, m: 1.0e+6, mn: 1.0e+6, million: 1.0e+6, b: 1.0e+9, bn: 1.0e+9, billion: 1.0e+9}
