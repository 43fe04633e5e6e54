package org.mortise.store.tests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.mortise.model.schema.DraftFate;
import org.mortise.model.schema.DraftRevision;
import org.mortise.model.schema.Revision;
import org.mortise.model.schema.SchemaFactory;
import org.mortise.model.schema.Version;
import org.mortise.model.schema.WorkingCopy;
import org.mortise.store.Authors;
import org.mortise.store.ObsoleteBaseException;
import org.mortise.store.VersionStore;

/** What every kind of store must also do with drafts and histories. A store's test extends this. */
abstract class DraftContract extends StoreContract {
    /** @param text null for a copy with no draft */
    static WorkingCopy copy(String owner, String schema, int base, String text) {
        WorkingCopy copy = SchemaFactory.eINSTANCE.createWorkingCopy();
        copy.setOwner(owner);
        copy.setSchemaName(schema);
        copy.setFileName(schema + ".schema");
        copy.setBase(base);
        if (text != null) {
            DraftRevision draft = SchemaFactory.eINSTANCE.createDraftRevision();
            draft.setSchemaName(schema);
            draft.setAuthor(Authors.named(owner));
            draft.setSaved(NOON);
            draft.setText(text);
            copy.setDraft(draft);
        }
        return copy;
    }

    private void edit(String owner, int base, String text) {
        open().versions().record(copy(owner, "shop", base, text), base, DraftFate.EDITED);
    }

    private List<String> drafts(String schema) {
        return open().versions().history(schema).stream()
                .filter(DraftRevision.class::isInstance)
                .map(listed ->
                        open().versions().findDraft(schema, listed.getNumber()).orElseThrow())
                .map(draft -> draft.getAuthor().getName() + " " + draft.getText() + " on " + draft.getBase() + " "
                        + draft.getFate())
                .toList();
    }

    private List<String> copies() {
        return open().versions().heads().copies().stream()
                .map(copy -> copy.getOwner() + " " + copy.getSchemaName() + " on " + copy.getBase()
                        + (copy.getDraft() == null ? "" : " " + copy.getDraft().getText()))
                .toList();
    }

    @Test
    void eachChangeIsARevisionAndARepetitionIsNone() {
        save(version("shop", 1, "a"));
        List.of("b", "b", "c", "b").forEach(text -> edit("ann", 1, text));

        assertThat(drafts("shop")).containsExactly("ann b on 1 edited", "ann c on 1 edited", "ann b on 1 open");
        assertThat(copies()).containsExactly("ann shop on 1 b");
    }

    @Test
    void aHandleSeesAtOnceWhatAnotherWrites() {
        VersionStore reader = open().versions();
        for (int number = 1; number <= 20; number++) {
            save(version("shop", number, "a"));
            assertThat(reader.heads().newest()).extracting(Version::getNumber).containsExactly(number);
        }
        reader.release();
        assertThat(reader.heads().copies()).hasSize(1);
        reader.release();
    }

    @Test
    void aDiscardedOrOverwrittenDraftStays() {
        edit("ann", 0, "b");
        open().versions().record(copy("ann", "shop", 0, "c"), 0, DraftFate.OVERWRITTEN);
        open().versions().record(copy("ann", "shop", 0, null), 0, DraftFate.DISCARDED);

        assertThat(drafts("shop")).containsExactly("ann b on 0 overwritten", "ann c on 0 discarded");
        assertThat(copies()).containsExactly("ann shop on 0");
    }

    @Test
    void aSavePromotesItsOwnersDraftAndLeavesTheOthersBehind() {
        save(version("shop", 1, "a"));
        edit("ann", 1, "b");
        edit("bob", 1, "c");
        save(version("shop", 2, "b"));

        assertThat(drafts("shop")).containsExactly("ann b on 1 promoted", "bob c on 1 open");
        assertThat(copies()).containsExactly("ann shop on 2", "bob shop on 1 c");
        assertThat(open().versions().heads().copies())
                .extracting(WorkingCopy::getFileName)
                .containsOnly("shop.schema");
    }

    @Test
    void aRefusedSaveLeavesTheDraftOpen() {
        save(version("shop", 1, "a"));
        edit("ann", 1, "b");

        assertThatThrownBy(() -> save(version("shop", 2, "b"), version("hr", 2, "c")))
                .isInstanceOf(ObsoleteBaseException.class);
        assertThat(copies()).containsExactly("ann shop on 1 b");
    }

    @Test
    void aReaderFromBeforeASaveCannotSetTheBaseBack() {
        save(version("shop", 1, "a"));
        save(version("shop", 2, "b"));
        edit("ann", 1, "b");

        assertThat(copies()).containsExactly("ann shop on 2");
        open().versions().record(copy("ann", "shop", 1, "old"), 2, DraftFate.OVERWRITTEN);
        assertThat(copies()).containsExactly("ann shop on 1 old");
    }

    @Test
    void readersThatSeeOneChangeTogetherRecordItOnce() throws InterruptedException {
        save(version("shop", 1, "a"));

        assertThat(race(() -> {
                    edit("ann", 1, "b");
                    return true;
                }))
                .extracting(Future::resultNow)
                .containsOnly(true);
        assertThat(drafts("shop")).containsExactly("ann b on 1 open");
    }

    @Test
    void aHistoryHasVersionsThenDraftsWithTheirNamesAndNoTexts() {
        save(version("shop", 1, "a"), version("hr", 1, "x"));
        edit("bob", 1, "b");
        save(version("shop", 2, null));
        for (Revision revision : open().versions().history("shop")) {
            revision.setName(revision instanceof Version ? "v" + revision.getNumber() : "idea");
            open().versions().rename("SHOP", revision);
        }

        assertThat(open().versions().history("shop"))
                .extracting(Revision::getName, Revision::getText, Revision::getSaved)
                .containsExactly(tuple("v1", "", NOON), tuple("v2", null, NOON), tuple("idea", "", NOON));
        assertThat(open().versions().history("hr"))
                .extracting(Revision::getName)
                .containsOnlyNulls();
    }

    @Test
    void aRenamedSchemaTakesItsHistoryAndWorkingCopiesAlong() {
        save(version("shop", 1, "a"));
        edit("ann", 1, "b");
        edit("bob", 1, "c");
        save(renaming("shop", version("store", 2, "b")));

        assertThat(open().versions().history("shop")).isEmpty();
        assertThat(open().versions().find("store", 1))
                .map(Version::getSchemaName)
                .contains("shop");
        assertThat(open().versions().heads().newest())
                .extracting(Version::getFormerName)
                .containsExactly("shop");
        assertThat(drafts("store")).containsExactly("ann b on 1 promoted", "bob c on 1 open");
        assertThat(copies()).containsExactly("ann store on 2", "bob store on 1 c");
    }

    @Test
    void aRenameTakesNoOtherSchemasHistory() {
        save(version("shop", 1, "a"), version("store", 1, "b"));

        assertThatThrownBy(() -> save(renaming("shop", version("store", 2, "c"))))
                .isInstanceOf(ObsoleteBaseException.class);
        assertThat(open().versions().heads().newest())
                .extracting(Version::getText)
                .containsExactly("a", "b");
    }

    private static Version renaming(String formerName, Version version) {
        version.setFormerName(formerName);
        return version;
    }
}
