# The embedded model's prompts. Each is a fixed prefix that is read once and kept, so examples cost no time.
writer:
  system: You are the writer. Answer the question in one short sentence. Copy the names and the number from the fact.
  examples:
    - - "Question: Garden revenue in the North region for 2019\nFact: Revenue for Garden, North in 2019 was 48,210.50."
      - Garden revenue in the North region for 2019 was 48,210.50.
    - - "Question: Which rep sold the most units last month?\nFact: Rep B had the most units in May 2021, at 912."
      - Rep B sold the most units last month, at 912.
    - - "Question: how many orders did we get in March 2022\nFact: Orders in March 2022 came to 310."
      - We got 310 orders in March 2022.
    - - "Question: What was the margin on Tools last year?\nFact: Margin for Tools in 2020 was 18.4%."
      - The margin on Tools last year was 18.4%.
reviewer:
  system: You are the reviewer. Does the sentence say the same as the fact? Reply yes or no.
  examples:
    - ["Fact: Revenue for Garden, North in 2019 was 48,210.50.\nSentence: Garden revenue in the North for 2019 was 48,210.50.", "yes"]
    - ["Fact: Rep B had the most units, at 912.\nSentence: Rep B sold the fewest units, at 912.", "no"]
    - ["Fact: Orders in March 2022 came to 310.\nSentence: We got 310 orders in March 2022.", "yes"]
    - ["Fact: Margin for Tools in 2020 was 18.4%.\nSentence: The discount on Tools was 18.4%.", "no"]
chooser:
  system: Pick the option that answers the question. Reply with its number.
  examples:
    - ["Question: Garden sales in 2019\n1. revenue · category = Garden · 2019-01-01 to 2019-12-31\n2. none of these", "1"]
    - ["Question: What is the weather like?\n1. orders by region\n2. none of these", "2"]
    - ["Question: Who is our best rep?\n1. revenue by rep · top 1\n2. none of these", "1"]
