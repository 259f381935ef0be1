# English. Each list is comma-separated, and a word may stand in several. docs/languages.md explains the keys.
plurals: {ies: y, ses: s, xes: x, ches: ch, shes: sh, s: "", men: man, people: person}
endings: {ied: y, ed: "", d: "", ing: "", pped: p, pping: p, tting: t}

numbers:
  {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
   twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19,
   twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90, a dozen: 12}
scales: {hundred: 100, thousand: 1000, grand: 1000, k: 1000, million: 1000000, mil: 1000000, m: 1000000, mn: 1000000,
         mm: 1000000, billion: 1000000000, bn: 1000000000}
ordinals: {first: 1, second: 2, third: 3, fourth: 4, fifth: 5, sixth: 6, seventh: 7, eighth: 8, ninth: 9, tenth: 10,
           runner up: 2}

# Words that carry a meaning: the sense, then the meaning, then the words.
meanings:
  unit:
    day: day, date, calendar day, trading day
    week: week, wk, calendar week, iso week
    month: month, mth, mo, calendar month
    quarter: quarter, qtr, calendar quarter
    half: half, half year, semester
    year: year, yr, calendar year, cy, calendar
  grain:
    day: daily, day by day, day to day
    week: weekly, week by week, week to week
    month: monthly, month by month, month to month
    quarter: quarterly, quarter by quarter, quarter to quarter
    half: half yearly, semiannual, semi annual
    year: yearly, annual, annually, year by year, year to year, over the years, across the years
  numbered: {quarter: q, half: h}
  part:
    {month 1: "january, jan", month 2: "february, feb", month 3: "march, mar", month 4: "april, apr", month 5: may,
     month 6: "june, jun", month 7: "july, jul", month 8: "august, aug", month 9: "september, sep, sept",
     month 10: "october, oct", month 11: "november, nov", month 12: "december, dec"}
  cycle:
    weekday: day of the week, day of week, days of the week, weekday, dow
    hour: hour, hour of the day, hour of day, time of day, hourly, hours of the day
    month: month of the year, months of the year
  days_of_week:
    {"1": "monday, mondays", "2": "tuesday, tuesdays", "3": "wednesday, wednesdays", "4": "thursday, thursdays",
     "5": "friday, fridays", "6": "saturday, saturdays", "7": "sunday, sundays", "6 7": "weekend, weekends",
     "1 2 3 4 5": weekdays}
  successive:
    year: yoy, y o y, y/y, year over year, year on year
    quarter: qoq, q/q, quarter over quarter, quarter on quarter
    month: mom, m/m, month over month, month on month
    week: wow, w/w, week over week, week on week
  period:
    "{unit: day, offset: 0}": today
    "{unit: day, offset: -1}": yesterday
    "{unit: year, offset: -1}": ly
    "{unit: year, offset: -2}": year before last
    "{unit: month, offset: -2}": month before last
    "{unit: quarter, offset: -2}": quarter before last
    "{unit: month, offset: -1, count: 12}": ttm, ltm
    "{unit: year, offset: 0, to_date: true}": >-
      ytd, year to date, since the start of the year, since the beginning of the year, since the start of this year
    "{unit: year, offset: 0, to_date: true, fiscal: true}": fytd, fiscal ytd, fiscal year to date
    "{unit: quarter, offset: 0, to_date: true}": qtd, quarter to date
    "{unit: month, offset: 0, to_date: true}": mtd, month to date
    "{unit: week, offset: 0, to_date: true}": wtd, week to date
  statistic:
    avg: typical, typically, average, avg, mean, on average, simple average, plain average, averaged, unweighted average
    median: median
    stddev: standard deviation, std dev, stddev, stdev, std, sample standard deviation
    max: max, maximum
    min: min, minimum
  relation:
    corr: correlation, correlated, correlate, pearson, correlation coefficient, pearson r, corr
    slope: slope, regression slope
  comparator:
    ">": >-
      more than, greater than, higher than, larger than, bigger than, longer than, over, above, exceeding, exceed,
      exceeds, exceeded, >, in excess of, north of, topped, surpassed, passed, beyond, cleared, crossed, broke,
      upwards of, better than, strictly more than
    ">=": at least, no less than, not less than, no fewer than, >=, ≥, a minimum of, minimum of, reached, at or above
    "<": less than, fewer than, lower than, smaller than, shorter than, under, below, <, cheaper than, short of
    "<=": at most, no more than, not more than, <=, ≤, up to, a maximum of, at or below
    in: exactly, equal to, equals, =
  comparator_after:
    ">=": or more, or above, or higher, or greater, or over, and above, and up, and over, +, or better, or longer
    "<=": or less, or fewer, or below, or lower, or under, and below, and under
  arithmetic:
    /: /, ÷, divided by, over
    "*": x, ×, *, times, multiplied by
    "-": minus, less, "-", −
    +: plus, +
  # The metric that a word suggests where the question names none.
  hint:
    revenue: >-
      money, dollars, dollar, $, €, £, ¥, euros, pounds, usd, eur, gbp, rmb, yuan, worth, value, amount, valuable,
      spend, spent, spending, spender, grossing, earner, earning, performer, performing, dollar terms, size, business,
      cash value
    profit: profitable, profitability, lucrative
    cost: we spend, we spent, we pay, we paid, cost us
    price: expensive, priciest, cheapest, pricey, priced, dearest
    selling: mover, selling, seller, bestseller, bestselling, popular, sold, sell, sells
    units: moved, move, shifted, shift
  actor:
    customer: bought, buy, buys, purchased, spent, spend, spends, ordered, spender, paid
    rep: sold, sell, sells, closed, close
  analysis:
    why: >-
      why, what drove, what drives, what is driving, what's driving, driver, what caused, what explains, explain,
      what is behind, what's behind, what was behind, reason, root cause, drove
    bridge: >-
      bridge, price volume mix, price volume and mix, price volume, price and volume, pvm, waterfall, price/volume/mix,
      price or volume
    attainment: attainment, achievement, on track, attain
    customers: >-
      new customer, new client, new account, returning customer, lost customer, new and returning, new vs returning,
      new versus returning, new returning and lost, new and lost, new or returning, churned customer, customer churn,
      customers did we lose, customers have we lost, first time customer, first time buyer, new logo
    retention: retention, revenue retention, nrr, grr, net revenue retention, gross revenue retention, retention rate
    concentration: concentration, concentrated, pareto, 80/20
    review: >-
      how did we do, how are we doing, how have we done, how did we perform, how is business, how's business,
      how was business, how did it go, how did things go, review, overview, recap, business review, performance review

senses:
  # Grouping and asking
  by: by, according to, based on, in terms of, ranked by, going by, measured by, sorted by, ordered by, grouped by
  per: per, /
  each: >-
    each, every, respectively, separately, individually, apiece, side by side, each of, for each of, one by one,
    broken out
  split: breakdown, break down, broken down, split, wise, distribution, level, combination, combo
  across: across, between, among
  all: all, any, whatever, regardless of, irrespective of, no matter, whichever, entire, whole, regardless
  which: which, what, list, name, identify, find, enumerate, who are, who is, who's, who were, who was
  who: who, whom, who's, who is, who are, who was, who were
  when: when
  together: combined, together, altogether, in total, all together, one number, single number, one figure, collectively,
    single figure, one total, between them, add up, added up, added together, as a group, jointly, in aggregate, all told
  total: total, sum, sum of, overall, aggregate, grand total, summed, totalled, totaled, totalling, totaling, lifetime
  count: how many, number of, "# of", "#", count, count of, no of, no. of, num, num of, nr of, tally, headcount
  distinct: distinct, unique, different, separate, individual
  row: row, line, record, line item, order line, entry, invoice line, sales line, sale line, data point, order item
  piece: item, product
  label: description, name, named, called, last name, first name, surname, full name, company name, title, family name
  id: id, code, number, "no", identifier
  trend: trend, over time, trending, evolution, evolve, trajectory, time series, timeline, progression, history
  # Ranking
  top: top, leading, first
  most: >-
    most, highest, largest, biggest, greatest, best, strongest, peak, heaviest, longest, max, maximum, priciest, dearest,
    bestseller, bestselling, number one, no 1, no. 1, "#1", leads, led, winner, fastest, steepest, sharpest, busiest, deepest
  least: >-
    least, lowest, smallest, fewest, worst, bottom, weakest, poorest, shortest, min, minimum, cheapest, slowest, thinnest,
    quietest, ranks last, ranked last
  many: most, fewest, least
  judging: best, worst, strongest, weakest, poorest, fastest, slowest
  traffic: busiest, quietest, often, frequently, frequent, common, commonly, times
  sort: rank, ranking, ranked, sort, sorted, league table, leaderboard, ranked by, sorted by, ordered by
  descending: >-
    descending, desc, highest first, largest first, biggest first, best first, most first, high to low, highest to lowest,
    largest to smallest, biggest to smallest, best to worst, most to least, top to bottom, top down, top first
  ascending: >-
    ascending, asc, lowest first, smallest first, worst first, least first, fewest first, slowest first, low to high, lowest to highest,
    smallest to largest, worst to best, least to most, weakest first, cheapest first
  currency: $, €, £, ¥, dollars, dollar, euros, euro, pounds, bucks, usd, eur, gbp, rmb, yuan
  place_mark: number, no, no., "#"
  ordinal_mark: st, nd, rd, th
  that: its, their, that, those, these, there, them, it, they, this, his, her
  back: their, those, these, them, that one, over there, of that
  # Comparing
  versus: >-
    vs, vs., v, versus, against, compared with, compared to, compare, comparison, comparing, relative to, compares,
    compared, stack up, next to
  than: than
  more: more, higher, greater, bigger, larger, better, ahead of, outsell, outsold, exceed, beat
  fewer: less, fewer, lower, smaller, worse, behind
  difference: difference, gap, delta, differ, diff, spread
  change: change, changed, movement, swing, develop, developed, up or down, variation, rise or fall, grow or shrink
  rise: >-
    growth, grow, grew, grown, growing, increase, increased, rise, rose, risen, gain, gained, added, improve, improved,
    improvement, jump, uplift, go up, went up, gone up, climb
  fall: >-
    decline, declined, declining, decrease, decreased, drop, dropped, fall, fell, fallen, shrink, shrank, shrunk,
    go down, went down, gone down, dip, slump, reduction
  relative: fastest, slowest, rate, relative, percentage terms, steepest
  absolute: absolute, absolute terms, added, in dollars, dollar, dollar terms, in money, in euros, in pounds, in value
  percent: "%, percent, percentage, pct, per cent, percentage terms"
  points: percentage points, points, pp
  share: share, proportion, fraction, portion, mix, contribution, how much of, what part, slice, share of total
  contribute: account for, accounts for, accounted for, make up, makes up, made up, contribute, represent
  rate: rate
  ratio: ratio
  percentile: percentile, pctl
  as: as, as a
  whole_of: within, among, out of, amongst, inside, looking at, looking only at
  meet: hit, meet, met, reach, reached, achieve, achieved, made, beat
  miss: miss, missed, fell short of, behind
  reach: track, tracking, doing, progress
  direction: up, down, low, high, weak, strong
  # Conditions
  except: >-
    excluding, exclude, excluded, excl, ex, except, except for, other than, apart from, aside from, besides, without,
    leaving out, leave out, not counting, not including, ignoring, ignore, outside, outside of, non, not, omit, omitting,
    bar, barring, strip out, take out, taking out, stripping out, don't count, do not count, don't include,
    do not include, isn't, aren't, wasn't, weren't, but not, all but, everything but, anything but, everywhere but,
    everyone but, w/o, filter out, skip, minus, neither, remove, removing, !=, <>, ≠
  except_after: excluded, left out, aside, removed, not included, not counted, don't count, stripped out, taken out
  never: >-
    never, didn't, did not, haven't, have not, hasn't, has not, don't, do not, doesn't, but not, not, nothing, none,
    didnt, havent, hasnt
  none: "no, without, zero, without any, w/o"
  other: other, rest, else, remaining, remainder, others
  both: both, also, again, as well as
  blank: blank, missing, empty, unknown, "null", unassigned
  contain: contain, containing, contains, include, including, includes, included, with at least one, at least one, incl
  negative: negative, below zero, in the red
  positive: positive
  loss: >-
    loss, lose money, lost money, losing money, loses money, loss making, unprofitable, at a loss, loses, lose, losing,
    money losing, losses
  discounted: discounted, with a discount, at a discount, had a discount, got a discount, have a discount,
    has a discount, with any discount, with discount, received a discount, on discount
  undiscounted: full price, undiscounted
  net_of: after, net of, post, less, minus, including, with
  gross_of: before, pre, gross of, excluding, without, ignoring, not counting, ex, excl, not including
  late: late, overdue
  duration: days to ship, shipping time, time to ship, shipping delay, days to deliver, delivery time, time to deliver,
    shipping days, delivery days, days to delivery
  # Time
  this: this, current, present
  last: last, most recent, latest, final
  previous: previous, prior, preceding, prev
  past: past
  rolling: rolling, trailing
  full: full, complete, completed, whole, entire, finished, closed
  ago: ago, earlier, before, prior, back, previously, before that, before it
  same: same, corresponding, equivalent, like for like
  stretch: period, time, stretch, span, point, window, dates
  fiscal: fiscal, fy, financial, fiscal year, financial year
  so_far: so far, to date, until now, till now, up to now, thus far, till date, to now, up to today, through today, as of today
  edge: start of, beginning of, end of, start, beginning, end
  since: since, starting, starting from, starting in, as from, on or after
  since_after: onwards, onward, and later, or later, and after, or after
  after: after, later than
  before: before, prior to, earlier than
  until: until, till, through, up to, thru, up until, on or before, by the end of, up to and including
  between: between
  # Joints. These are fillers too, so they need no rule to use them.
  of: of, 's
  in: in, for, during, within, at, on, from, throughout, inside, with, to, via, through, under, over, into
  from: from
  to: to, through, thru, until, till, "-", –, —, "~", up to, up to and including
  and: and, &, plus, as well as, +, nor, along with, together with
  or: or
  dash: -, /, .
  comma: ",, ;, :, –, —"
  stop: ., ?, !, then
  open: (, [
  close: ), ]
  gloss: i.e., i.e, ie, meaning, that is, defined as, calculated as, computed as, =, i mean, by which i mean, measured as
  verb: >-
    is, are, was, were, do, does, did, come, comes, came, coming, go, goes, went, has, have, had, get, got, belongs,
    ended up, generated, made, sold, paid, used, placed, shipped, is from, due to, attributable to
  with: with, that, who, which, whose, having, where, has, have, had
  having: with a, with an, with any, had a, have a, has a, used a, use a, using a, applied a, came with a
  following: and, what about, how about, now, same, instead, only, also, but, same for, same thing for, and what about
  destination: ship to, shipped to, shipping to, delivered to, sent to, destination, shipping, ship, delivery
  # Requests that no typed query serves
  write: >-
    delete, remove, update, insert, drop, erase, overwrite, truncate, wipe, rename, set, change, modify, edit, raise,
    increase, lower, reduce, add, create, mark, cancel, purge, alter, replace, fix, correct, merge, reassign, clear,
    send, email, apply, bump, cut, move
  code: forecast, predict, prediction, projection, projected, extrapolate, cluster, outlier, anomaly, seasonality,
    simulate, regression, histogram, will, next, significant, elasticity
  # Fillers, unless the data has a value or a date of that name.
  soft: >-
    shipped, ship, shipping, delivered, paid, closed, close, booked, invoiced, billed, completed, signed, fulfilled,
    processed, dispensed, issued, created, recorded, logged, registered, served, charged, collected, received, filled,
    settled, sent, dispatched, started, opened, posted, rented, written, direct, standard, regular, cash, retail, trade,
    card, group, line, product range, paying, business
  filler: >-
    morning, afternoon, evening, good afternoon, everyone, everybody, please state, state the, dependent, reliant, rely, depend, key, a, an, the, our, ours, my, we, us, i, me, you, your, it, its, they, them, their, his, her, he, she, this, that, these,
    those, there, here, is, are, was, were, be, been, being, am, do, does, did, done, doing, have, has, had, having, can,
    could, would, should, shall, may i, may we, might, must, i'd, i'm, i've, i'll, we've, we'd, we're, you'd, they've,
    they're, let's, let, what, whats, which, who, whom, whose, how, how much, how big, how large, how high, where, by, as,
    as a, so, if, but, also, just, only, alone, ever, still, really, actually, exactly, roughly, approximately, about,
    around, please, pls, plz, kindly, thanks, thank you, thx, ta, cheers, hi, hello, hey, ok, okay, yo, sorry, team,
    good morning, morning all, quick, quickly, quick one, question, real quick, asap, now, right now, currently, again,
    show, shown, showing, tell, give, gave, given, giving, gimme, get, got, gotten, getting, see, view, look, look at,
    look up, looking, looking at, look like, find, find out, know, want, wanna, need, like, love, wonder, curious, check,
    pull, pull up, fetch, display, list, provide, report, calculate, compute, work out, figure out, determine, identify,
    put together, putting together, mind, help, remind, confirm, share with me, send me, run, grab, bring, bring in,
    brought, brought in, bringing, bring up, pull in, pulled in, take, took, take in, took in, taken, taking, rake in,
    raked in, ring up, rang up, rung up, rack up, racked up, make, made, making, generate, generating, earn, produce,
    yield, achieve, achieved, come, came, coming, come in, came in, come to, came to, come out, go, goes, went, going,
    gone, went out, give away, gave away, given away, hand out, handed out, tied up, sit, sits, sitting, stand, stands,
    end up, ended up, turn out, sell, sold, selling, buy, bought, buying, purchased, purchasing, ordered, ordering,
    place, placed, placing, handle, handled, handling, manage, managed, managing, own, owned, offer, offered, carry,
    carried, use, used, using, pay, book, bill, charge, land, log, serve, process, receive, attribute, attributed,
    attributable to, belong, belonging, located, based, dated, happen, occur, occurred, appear, exist, feature, involve,
    involving, cover, consider, counting, counted, measure, measured, expressed, grouped, marked, flagged, labelled,
    tagged, listed, classed, classified, known, chart, plot, graph, draw, visualise, visualize, table, summary,
    summarise, summarize, figure, number, numbers, result, answer, data, dataset, data set, file, sheet, spreadsheet,
    database, export, books, on record, on file, on the books, system, info, information, detail, stats, metric, column,
    field, performance, perform, fare, company, companywide, company wide, firm, the business, chain, all time, all-time,
    overall, in all, at all, whole, entire, full, everything, every single, across the board, in general, history of,
    period, time frame, timeframe, of all time, inclusive, both days included, both dates included, both included,
    both inclusive, both days inclusive, both dates inclusive, both ends included, including both days, dates inclusive,
    including both dates, is fine, is enough, will do, would do, fine, enough, would be great, that's all, if possible,
    if you can, when you can, when you get a chance, for me, for us, board, board meeting, board deck, board report,
    board pack, deck, slide, presentation, meeting, boss, cfo, ceo, finance wants, finance needs, asking, asked, ask,
    prepping, preparing, trying, which one, ones, the one, each one, one of, some, something, anything, thing, way, kind of,
    sort of, terms, basis, wise, up, out, off, down, back, come back, came back, along, alongside, too, well, either,
    whether, while, respective, corresponding, associated, related, overall total, actual, exact, precise, raw, simple,
    plain, much, very, single, own, same, then, at least once, chronological, chronologically, in date order, ¿, ¡,
    oldest first, in calendar order, in time order, fit, straight line, line of best fit, linear, least squares,
    coefficient, relationship, strongly, strong, item sold, goods, stuff, merchandise, worldwide, globally, nationwide,
    in the end, finally, *, any, all, put, keep,
    drove, drive, deliver, saw, seen, say, able, possible, appreciate, appreciated, interested, regarding, concerning,
    what about, how about, instead, same for, same thing for, and what about, specifically, specific, particular, namely, purely, solely, strictly, simply, hit, post, turned over, turn over

# What fields and metrics are called. The first word is the label.
nouns:
  revenue: >-
    revenue, sales, turnover, rev, net sales, net revenue, takings, income, sales amount, sales value, sales revenue,
    top line, topline, gmv, billings, proceeds, sales figures, net amount, dollar sales, dollar volume, net turnover,
    invoiced amount, revs
  gross_revenue: gross revenue, gross sales, gross amount, gross turnover
  units: >-
    units, unit, quantity, qty, volume, units sold, pieces, pcs, unit sales, sales volume, items sold, unit volume,
    quantity sold, quantity ordered, unit count
  price: price, unit price, selling price, sale price, sales price, price each, price per unit
  list_price: list price, msrp, rrp, retail price, sticker price, catalog price, catalogue price
  cost: cost, cogs, cost of goods sold, cost of goods, cost of sales, product cost
  unit_cost: unit cost, cost price, purchase price
  profit: profit, gross profit, gp, earnings, net profit, bottom line, margin dollars, dollar margin
  margin: margin, profit margin, gross margin, gm, margin rate, margin %, margin percentage, margin percent, gm %,
    gross margin %, profit margin %, gross profit margin, gross margin percentage, profit margin percentage, gp %
  discount: discount, discounts, discount amount, markdown, rebate, discounting
  discount_rate: discount rate, discount percentage, discount percent, discount %, discount pct
  freight: freight, shipping cost, shipping fee, shipping charge, delivery fee, delivery charge, postage, carriage,
    freight cost, freight charge, delivery cost, shipping
  tax: tax, vat, gst, sales tax
  target: target, quota, goal, budget, sales target, plan
  average_order_value: average order value, aov, avg order value, atv
  average_price: average selling price, asp, avg selling price, weighted average price, realised price,
    realized price, average realised price, average realized price
  order: order, invoice, sales order, purchase order, receipt, ticket, basket, booking, bill, check, contract, po
  sale: sale, transaction, deal, purchase, txn, opportunity, opp, trans
  customer: customer, client, account, buyer, shopper, cust, purchaser, subscriber, patient, guest, member, company, people
  product: product, item, sku, article, prod, dish, menu item, drug, medicine, medication, title, model, part, course
  rep: >-
    rep, sales rep, salesperson, sales person, salesman, saleswoman, sales representative, representative, employee,
    agent, sales agent, account executive, ae, owner, deal owner, account owner, account manager, staff, staff member,
    seller, associate, consultant, advisor, adviser, cashier, server, waiter, sales exec, sales executive
  manager: manager, sales manager, supervisor, regional manager
  supplier: supplier, vendor, manufacturer, maker
  shipper: shipper, carrier, courier, shipping company, delivery company, freight company, haulier
  store: store, shop, branch, outlet, location, site, dealership, dealer, showroom, restaurant, pharmacy, venue, cafe, hotel
  category: category, cat, product category, product line, product group, product family, product type, department,
    dept, family, aisle
  subcategory: subcategory, sub category, subcat, sub cat, subgroup, sub group
  brand: brand, make, marque
  segment: segment, customer segment, customer type, customer group, market segment, client type, account type
  industry: industry, sector, vertical
  channel: channel, sales channel, platform, marketplace, order channel, order type
  status: status, order status, stage, deal stage, outcome
  ship_mode: ship mode, shipping method, shipping mode, ship method, delivery method, shipping option, delivery option,
    shipping class, delivery type, shipping type, delivery mode, fulfilment method, fulfillment method
  payment: payment method, payment, payment type, tender, tender type, pay method, payment mode, way to pay,
    method of payment, form of payment, payment option
  currency: currency
  region: region, area, zone, sales region, district, geography, geo, sales area
  territory: territory, sales territory, market
  country: country, nation
  state: state, province, prefecture
  city: city, town
  postal_code: postal code, postcode, zip, zip code
  date: order date, sale date, sales date, transaction date, invoice date, purchase date, date of sale, date ordered
  ship_date: ship date, shipping date, shipped date, shipment date, dispatch date, shipped, ship, dispatched, shipping
  due_date: due date, required date, deadline, promised date, due, required
  delivery_date: delivery date, delivered, delivery, arrival date
  # These have no concept in the catalog. They find a column by its header, in any language.
  county: county
  warehouse: warehouse, depot, distribution centre, distribution center, dc, fulfilment centre
  plan: plan, tier, package, subscription plan, plan tier, edition
  source: source, lead source, traffic source, acquisition channel, referrer, origin
  campaign: campaign, promotion, promo, coupon, voucher, promo code, coupon code, discount code
  team: team, sales team, squad, division, business unit
  colour: colour, color
  gender: gender, sex
  age: age
  device: device, device type
  priority: priority, urgency
  grade: grade, level, tier, membership level, loyalty tier
  type: type, kind, class
  rating: rating, score, stars, review score, satisfaction
  commission: commission, comms
  tip: tip, gratuity
  fee: fee, charge, surcharge
  refund: refund, refund amount
  stock: stock, inventory, on hand, stock level
  weight: weight, tonnage, kg, kilos, kilograms, tonnes
  seats: seats, licences, licenses, users
  guests: guests, covers, diners, party size, pax
  recurring: mrr, monthly recurring revenue
  annual_value: arr, annual recurring revenue, acv, annual contract value
  advertising: advertising, ad spend, marketing spend, ads, marketing budget

# Values that go by several names. A name finds whichever of them the data has, in any language.
values:
  cancelled: cancelled, canceled, cancellation, cancel, void, voided
  returned: returned, return, sent back
  refunded: refunded, refund
  completed: completed, complete, finished, fulfilled
  shipped: shipped, dispatched
  delivered: delivered
  pending: pending, awaiting
  paid: paid, settled
  unpaid: unpaid, outstanding
  won: won, closed won, win, wins
  lost: lost, closed lost
  churned: churned, churn
  active: active, live
  online: online, web, website, ecommerce, e commerce, internet, webshop, web shop
  offline: offline, in store, instore, brick and mortar, physical store, walk in
  wholesale: wholesale, wholesaler
  retail: retail, retailer
  direct: direct, direct sales
  partner: partner, reseller
  distributor: distributor
  cash: cash
  card: card, bank card
  credit_card: credit card, cc
  transfer: bank transfer, wire transfer, wire
  enterprise: enterprise, ent
  corporate: corporate, corp
  consumer: consumer
  government: government, gov, govt, public sector
  small_business: small business, smb, sme
  female: female, women, woman
  male: male, men, man
  used: used, pre owned, second hand
  north: north, northern
  south: south, southern
  east: east, eastern
  west: west, western
  central: central
  furniture: furniture
  electronics: electronics
  clothing: clothing, apparel, clothes
  food: food
  drinks: drinks, beverages, drink, beverage
  beauty: beauty, cosmetics
  appliances: appliances, home appliances
  toys: toys
  books: books
  sports: sports
  accessories: accessories
  software: software
  hardware: hardware
  services: services
  technology: technology, tech
  tmall: tmall
  jd: jd, jd.com
  wechat: wechat, wechat pay
  alipay: alipay
  "true": "yes, y, true, t, 1"
  "false": "no, n, false, f, 0"

# Names of countries that CLDR lacks, by code.
places:
  US: us, usa, u.s., u.s.a., united states of america, america, the states, american
  GB: uk, u.k., britain, great britain, british
  AE: uae
  DE: german
  FR: french
  CA: canadian
  MX: mexican
  JP: japanese
  CN: chinese, prc
  AU: australian
  IT: italian
  ES: spanish
  BR: brazilian
  IN: indian
  NL: dutch, holland
  CH: swiss
  SE: swedish
  IE: irish
  KR: korea, korean
