"""Every value of the default and thorough presets that was set by hand. A model is saved with its own."""

from dataclasses import dataclass, fields

import numpy as np

ByLink = tuple[float, float, float, float]  # at the start, and after a stop, a comma and a contrast word


@dataclass(frozen=True)
class Tuning:
    # aspects.py
    aspect_balance: float = 0.5  # how far rare aspects are weighted up, as a power of their rarity
    learned_aspect_share: float = 0.5  # of the classifier's weights
    likeness_weight: float = 3.5  # in a word's weight, of its likeness to the aspect's terms, from -1 to 1
    company_weight: float = 0.8  # and of how often it shares a sentence with them
    similarity_weight: float = 1.0  # what the whole sentence's likeness adds to each logit
    related_word_weight: float = 3.0  # what the strongest of related words would add
    leading_term_weight: float = 1.0  # of the ways in which a term can stand
    judged_term_weight: float = 1.0
    setting_term_weight: float = -3.0
    previous_aspect_weights: ByLink = (0, 1.4, 3.6, 1.4)  # of the sentence before
    next_aspect_weights: ByLink = (0, 0.3, 1.0, 0.3)  # the next sentence says less of this one's subject
    term_elsewhere_weight: float = 0.5  # of a term in another sentence of the review
    on_topic_from: float = 1.4  # the evidence of its own that a likely aspect needs, to be shown without a term
    words_on_topic: float = 0.8  # the weights in that evidence
    related_on_topic: float = 3.5
    second_aspect_from: float = 0.3  # the likelihood that a term needs beside another aspect's, unless it is judged

    # specificity.py
    name_share: float = 0.05  # a word in this share of the sentences names the product
    homeless_name_share: float = 0.01  # in its place, for a word that is at home in no aspect
    home_aspect_lift: float = 2.0  # at home, it meets the aspect's terms this many times as often as usual

    # sentiment.py: the vote that stands in for a sentence's label
    word_vote: float = 1.4  # clear words of its own outvote the rating
    neighbour_votes: ByLink = (0, 0.4, 0.7, -0.7)  # across "but" it counts against
    praise_vote: float = 0.7  # of a good rating, which hides more exceptions than a bad one
    complaint_vote: float = -1.3  # of a bad rating
    review_vote: float = 0.7  # of the review's other sentences, in place of a rating that it lacks
    column_vote: float = 3.0  # in place of the rating: the reviewer herself filed it under liked or disliked

    # sentiment.py: a sentence's logit
    learned_share: float = 0.25  # small, as the weights are learned from votes and not from labels
    vector_share: float = 0.4  # of what is learned from the word vectors, by which a rare word follows its like
    word_share: float = 0.6  # of a built-in sentiment word
    own_word_share: float = 1.25  # the analyst's word outweighs both
    overruling: float = 0.36  # sentiment words this strong silence learned weights that disagree
    fact_share: float = 0.2  # of the learned weights in a plain fact: "it arrived on Monday" is mostly in bad reviews
    column_share: float = 1.5
    worded_column_share: float = 0.6  # in its place, where the sentence has a sentiment word

    # review_side.py
    sentences_in_review: float = 1.3  # the weight of the sentences' scores, beside the review's own features

    # labelling.py
    praise_from: float = 0.15  # the score at which a lone sentence stops being neutral
    complaint_from: float = 0.3
    neutral_margin: float = 0.3  # how much more it takes without a sentiment word
    aspectless_neutral_margin: float = 0.62  # in its place, where the sentence has no aspect either
    fact_margin: float = 0.7  # in its place for a plain fact
    sharpness: float = 3.0  # scales a sentence's own score against the chain's transitions
    review_sharpness: float = 2.0  # the same for the review's own logit
    score_offset: float = -0.14  # added to the score, whose zero the uneven thresholds would shift
    clear_label: float = 0.23  # a label that leads the next by this much is known; the others are latent
    label_noise: float = 1.0  # the standard deviation of what is added to the scores in training
    chain_cost: float = 0.01  # small steps, as the scores are noisy and the chain has few predicates

    # explaining.py
    clear_aspect: float = 0.645  # an explanation needs a surer aspect than a label does
    clear_aspect_with_encoder: float = 0.68  # an encoder makes every aspect surer
    explanation_prior: float = 0.2  # added to the weights, so that an aspect with few examples still explains
    mark_variance: float = 30.0  # of the prior on what the analyst's marks say of a word
    mark_scale: float = 2.0  # from the SVM's score to log-odds that she agrees
    mark_anchoring: float = 2.0  # all the unmarked candidates weigh this many times the marks

    # adjustment.py
    sentiment_word_variance: float = 7.0  # the prior variance of each kind of weight
    aspect_word_variance: float = 40.0
    sentiment_topic_variance: float = 1.0
    aspect_topic_variance: float = 2.0
    ground_variance: float = 1.0
    enough_for_topics: float = 100  # corrected sentences; a topic weight moves every sentence, which slips must not
    sentiment_scale: float = 1.5  # from the model's logits to log-odds that the analyst agrees
    aspect_scale: float = 0.45
    present_weight: float = 2.0  # a missed aspect costs more than a wrong one
    sentiment_anchoring: float = 8.0  # all the anchors weigh at most this many times the corrections
    aspect_anchoring: float = 16.0
    guess_anchoring: float = 0.8  # in its place for a sentence without a term, whose aspect is only a guess
    anchoring_power: float = 8.0  # of the share of labels that she overturned
    least_anchoring: float = 0.002  # the share of that weight that is left when she has confirmed many
    heaviest_anchor: float = 0.5  # beside a correction's 1, so that the analyst is never outvoted one to one

    # priority.py
    side_doubt_from: float = -0.2  # where the curve of doubt about a side passes one half
    side_doubt_slope: float = 3.5
    opposed_doubt: float = 1.5  # added to the log-odds of a wrong side, where the review has the other
    aspect_doubt_from: float = 0.1  # the same, for the distance of an aspect's score from being shown
    aspect_doubt_slope: float = 4.0
    aspectless_priority: float = 0.5  # a sentence without an aspect is in no count
    teaching_length: float = 15  # tokens; a shorter sentence has fewer words to teach

    # thorough.py
    encoder_vote: float = 4.0  # from the sentiment head's output to the scale of the votes
    encoder_sentiment_share: float = 0.6
    encoder_word_share: float = 0.5  # how much the words still count
    encoder_aspect_share: float = 6.0
    enough_encoded: float = 2000  # sentences; heads that are fitted to fewer count for less

    def to_arrays(self) -> dict[str, np.ndarray]:
        return {each.name: np.array(getattr(self, each.name)) for each in fields(self)}

    @classmethod
    def from_arrays(cls, arrays: dict[str, np.ndarray]) -> "Tuning":
        values: dict = {name: tuple(array.tolist()) if array.ndim else array.item() for name, array in arrays.items()}
        return cls(**values)


DEFAULT_TUNING = Tuning()
