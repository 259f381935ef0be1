version: 1
fact: sales
date: date
currency: EUR
fiscal_year_start: 4
joins:
- {table: sales, columns: customer_id, to: customers, to_columns: customer_id}
fields:
  area: {table: sales, column: region, kind: dimension, concept: region, synonyms: [patch], aliases: {East: [Orient]}}
  amount: {table: sales, column: amount, kind: measure, concept: revenue, format: money, additive: true}
  freight: {table: order_amounts, column: freight, kind: measure, concept: freight, per: order}
metrics:
  markup: {formula: profit / cost, format: percent, synonyms: [uplift]}
default_filters:
- {field: area, values: [West], exclude: true}
policy:
  hidden_tables: []
  hidden: [e_mail, mobile, login, password_hash]
  shown: []
  masked: [customer]
  rows: []
