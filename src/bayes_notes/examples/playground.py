"""What the playground offers: some tables to try, and the model behind its spam filter."""

from bayes_notes import from_counts
from bayes_notes.examples import corpus, numeric_weather, penguins, sms, weather

tables = {
    "Weather": (weather.days, "play", weather.new_day),
    "Weather, with numbers": (numeric_weather.days, "play", numeric_weather.today),
    "Stories about China": (corpus.documents, "topic", corpus.new),
    "Penguins": (penguins.rows, "species", penguins.stranger),
}
"""For each button: the rows, the column to predict, and a case."""

spam_filter = from_counts(sms.training, {"message": sms.word_counts()}, kinds={"message": "words"})
