package dev.surmise.lang.internal;

/** Registers the language with EMF, without the Eclipse extension registry. */
public class SurmiseStandaloneSetup extends SurmiseStandaloneSetupGenerated {}
