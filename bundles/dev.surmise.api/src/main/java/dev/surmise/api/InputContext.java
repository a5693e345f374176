package dev.surmise.api;

import java.util.Random;

/** What a generator may draw on. Taking all chance from here makes runs repeatable. */
public interface InputContext {
    Random random();

    /** A small size. It is mostly the same for all arguments of one call, so that their shapes fit together. */
    int size();

    /** A short text, often one that the code under test mentions. */
    String word();

    /** A number, often one that the code under test mentions. It may be extreme, or not a number. */
    double number();
}
