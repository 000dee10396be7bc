#pragma once

#include <QStringList>

#include <vector>

namespace lab {

/// A line of a paste, without what a terminal, a mail or a web page has put around it.
struct PastedLine {
    /// The line number in the text as it was pasted, counted from 1.
    int number = 0;
    /// The line with its original spacing, which shows where a cell is blank and where a terminal has wrapped
    /// it.
    QString spaced;
    /// The line with single spaces, "-" for a blank cell between borders, and no remark such as "<-- stuck".
    QString text;
    /// Whether a blank line, a rule or a code fence stands above it.
    bool followsGap = false;
    /// Whether it had bars between its cells, as in Markdown.
    bool hasBorders = false;
};

/// The lines of a paste that may say something, and how far they have been read.
///
/// Wrapped lines stay apart here, because only a reader that knows a tool's output can tell whether a line
/// goes on in the next.
class PastedText {
public:
    explicit PastedText(const QString& text);

    bool has(int ahead = 0) const { return next_ + ahead < std::ssize(lines_); }
    /// The first line that has not been read, or one that is further ahead.
    const PastedLine& line(int ahead = 0) const { return lines_[next_ + ahead]; }
    void skip(int count = 1) { next_ += count; }

    /// Joins the next lines, assuming that they were wrapped between words or after a hyphen, as in a mail.
    QString joinedAtWords(int count) const;
    /// Joins the next lines, assuming that the longest of them were cut at the edge of a terminal, even
    /// within a word.
    QString joinedAtEdge(int count) const;
    /// Whether the paste ends in this line without a line break, as it does when the user has selected too
    /// little.
    bool stopsIn(const PastedLine& line) const { return line.number == lastNumber_; }

private:
    std::vector<PastedLine> lines_;
    std::ptrdiff_t next_ = 0;
    int lastNumber_ = 0;
};

/// Whether the text has a partition's number followed by three offsets, as a row of a group's table has.
bool hasOffsets(const QString& text);

} // namespace lab
