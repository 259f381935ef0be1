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

  total: "{metric} was {value}{detail}."
  total_count: "{metric} came to {value}{detail}."
  member: "{metric} for {label} was {value}{detail}."
  member_count: "{metric} for {label} came to {value}{detail}."
  rose: ", up {change} from {before}"
  fell: ", down {change} from {before}"
  flat: ", unchanged"
  against: ", against {before}"
  points: "{number} points"
  share: ", which is {share} of the total"
  share_of: ", which is {share} of {total}"

  highest: "{label} has the highest {metric}, at {value}{detail}."
  lowest: "{label} has the lowest {metric}, at {value}{detail}."
  highest_count: "{label} has the most {metric}, at {value}{detail}."
  lowest_count: "{label} has the fewest {metric}, at {value}{detail}."
  highest_tie: "{label} share the highest {metric}, at {value}."
  lowest_tie: "{label} share the lowest {metric}, at {value}."
  highest_nth: "{label} is number {rank} by {metric}, at {value}{detail}."
  lowest_nth: "{label} is number {rank} from the bottom by {metric}, at {value}{detail}."
  next: "Next: {items}."
  item: "{label} ({value})"
  each: "{metric}: {items}."
  change_in: "change in {metric}"
  growth_in: "growth in {metric}"
  largest_rise: "Of these, {label} rose most ({value})."
  largest_fall: "{label} fell most ({value})."
  only_fall: "Of these, {label} fell most ({value})."

  trend: "{metric} went from {first} in {start} to {last} in {end}."
  extremes: "The high was in {high} and the low in {low}."

words:
  up: [up, rose, rise, rises, risen, rising, grew, grow, grows, grown, growing, increase, increased, increases,
       increasing, gain, gained, gains, climbed, jumped, surged, soared, improved, upward]
  down: [down, fell, fall, falls, fallen, falling, drop, dropped, drops, decline, declined, declines, declining,
         decrease, decreased, decreases, decreasing, shrank, shrunk, dipped, slipped, slid, plunged, worsened, downward]
  above: [higher than, more than, greater than, larger than, better than, ahead of, above, beat, beats, exceeded,
          exceeds, outsold, outperformed]
  below: [lower than, less than, fewer than, smaller than, worse than, behind, below, trailed, trails]
  top: [highest, largest, biggest, best, most, led, leads, leading, leader, top, peak, peaked, strongest]
  bottom: [lowest, smallest, worst, least, fewest, weakest, bottom]
  from: [from]
  total: [total, overall, in all, combined, altogether]
  # They hold one of the words above, and claim nothing.
  neutral: [make up, makes up, made up, making up, add up, adds up, up to, broken down, break down, breaks down,
            at least, at most, most of, most recent, second highest, second-highest, second largest, second-largest,
            third highest, third-highest, next highest, top two, top three, top four, top five, top ten,
            bottom two, bottom three, bottom five, bottom ten, table below, table above]
  # Arithmetic in words, which cannot be traced.
  untraceable: [doubled, tripled, halved, twice, hundred, hundreds, thousands, millions, billions]
  clause: [and, but, while, whereas, followed by, then]
  percent: [percent, per cent, percentage points, points, pp]
  months: [January, February, March, April, May, June, July, August, September, October, November, December]
  # What the embedded model may add to the words of the question and the fact.
  glue: [a, an, the, is, are, was, were, has, have, had, we, our, there, it, at, in, "on", of, for, with, by, to, and,
         total, sold, made, got, placed]

scales: {k: 1.0e+3, thousand: 1.0e+3, m: 1.0e+6, mn: 1.0e+6, million: 1.0e+6, b: 1.0e+9, bn: 1.0e+9, billion: 1.0e+9}
